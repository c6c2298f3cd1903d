/** For each real tool: a script that calls `/` and `/bad` in turn, and how to have the tool write down its own totals. */
export const SCRIPTS = {
  k6: {
    file: "load.js",
    text: `
      import http from "k6/http";
      import { sleep } from "k6";
      export default function () {
        for (const path of ["/", "/bad"]) http.get(__ENV.CHAOS_BASE_URL + path);
        sleep(0.05);
      }
      export const handleSummary = (data) => ({ "totals-k6.json": JSON.stringify(data) });`,
    args: [],
    totalsFile: "totals-k6.json",
    totals: (json: string) => {
      const { http_reqs, http_req_failed } = JSON.parse(json).metrics;
      return { requests: http_reqs.values.count, errors: http_req_failed.values.passes };
    },
  },
  locust: {
    file: "locustfile.py",
    text: `
from locust import HttpUser, constant, task

class Visitor(HttpUser):
    wait_time = constant(0.05)

    @task
    def visit(self):
        for path in ["/", "/bad"]:
            self.client.get(path)
`,
    args: ["--json-file", "totals-locust"],
    totalsFile: "totals-locust.json",
    totals: (json: string) => {
      const rows: Record<string, number>[] = JSON.parse(json);
      const sum = (key: string) => rows.reduce((total, row) => total + row[key]!, 0);
      return { requests: sum("num_requests"), errors: sum("num_failures") };
    },
  },
};
