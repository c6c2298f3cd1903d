base_url: http://localhost:8080
health_path: /health

requests:
  - name: submit job
    method: POST
    path: /jobs
    json: { ref: "{unique}" }
    expect_status: 201
    capture: { job: json.id, ref: json.ref }

  - name: read job
    path: /jobs/{job}
    expect_status: 200
    expect_json: { json.ref: "{ref}", json.status: done }
    eventually: 5s # A worker does it in the background.

checks:
  - name: every stored job gets done
    service: db
    run: psql -U zoo -Atc "SELECT count(*) FROM jobs WHERE NOT done"
    expect_stdout: "0"
    eventually: 5s
