import { expect, test } from "vitest";
import { withBaseImages } from "../../src/stack/dockerfile.ts";
import { planImages } from "../../src/stack/image-plan.ts";

const inline = (dockerfile_inline, more = {}) => ({ context: "/shop", dockerfile_inline, ...more });

test("one build serves all that share it or run its image, under a tag of ours", () => {
  const build = { context: "/shop", tags: ["shop/api:stable"] };
  const services = {
    api: { image: "shop/api", build },
    sidecar: { image: "shop/api:latest" },
    worker: { build },
    db: { image: "postgres:16" },
  };
  const { images, builds } = planImages({ name: "shop", services }, "run1");
  expect(images).toEqual({
    api: expect.stringContaining("run1"),
    worker: images.api,
    sidecar: images.api,
    db: "postgres:16",
  });
  expect(Object.values(builds)).toMatchObject([{ service: { image: images.api, build: { tags: undefined } } }]);
});

test("a build waits for those that it stands on, running or not, and names our tags for them", () => {
  const services = {
    api: { build: inline("FROM shop-libs\n", { pull: true }) },
    docs: { build: inline("FROM site\n", { additional_contexts: { site: "docker-image://docker.io/library/base" } }) },
  };
  const idle = {
    libs: { build: inline("FROM base:latest\n") },
    root: { image: "base", build: inline("FROM base\n") },
    unused: { build: inline("") },
  };
  const { builds } = planImages({ name: "shop", services }, "run1", { services: idle });
  const tag = (name) => builds[name].service.image;
  expect(Object.keys(builds).toSorted()).toEqual(["api", "docs", "libs", "root"]);
  expect(builds).toMatchObject({
    root: { stage: 0, dockerfile: undefined },
    libs: { stage: 1, dockerfile: `FROM ${tag("root")}\n` },
    api: { stage: 2, dockerfile: `FROM ${tag("libs")}\n`, service: { build: { pull: undefined } } },
    docs: {
      stage: 1,
      dockerfile: undefined,
      service: { build: { additional_contexts: { site: `docker-image://${tag("root")}` } } },
    },
  });
});

test.each([
  ["from --platform=$BUILDPLATFORM base as one\r\n", "from --platform=$BUILDPLATFORM OURS as one\r\n"],
  ['\uFEFFARG NAME="base"\nFROM ${NAME}', '\uFEFFARG NAME="base"\nFROM OURS'],
  ["ARG GIVEN=other\nFROM $GIVEN\nFROM ${UNSET:-base}", "ARG GIVEN=other\nFROM OURS\nFROM OURS"],
  [
    "FROM x\nCOPY --from=base /a /a\nRUN --mount=type=bind,from=base,target=/b true",
    "FROM x\nCOPY --from=OURS /a /a\nRUN --mount=type=bind,from=OURS,target=/b true",
  ],
  ["FROM base AS base\nFROM base\nCOPY --from=base . .", "FROM OURS AS base\nFROM base\nCOPY --from=base . ."],
  ["FROM x\nRUN python <<E\nfrom base import y\nE", "FROM x\nRUN python <<E\nfrom base import y\nE"],
])("the base images of %j", (dockerfile, rewritten) => {
  expect(withBaseImages(dockerfile, { GIVEN: "base" }, (image) => (image === "base" ? "OURS" : undefined))).toBe(
    rewritten,
  );
});
