import { expect, test } from "vitest";
import { planImages } from "../../src/stack/docker/image-plan.ts";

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

test("targets of one Dockerfile that build on each other's tags are built in order", () => {
  const file = "FROM x AS low\nFROM shop-low AS mid\nFROM shop-mid AS top\n";
  const services = Object.fromEntries(
    ["top", "mid", "low"].map((target) => [target, { build: inline(file, { target }) }]),
  );
  const { builds, images } = planImages({ name: "shop", services }, "run1");
  expect(builds).toMatchObject({
    low: { stage: 0, dockerfile: undefined },
    mid: { stage: 1, dockerfile: file.replace("shop-low", images.low) },
    top: { stage: 2, dockerfile: file.replace("shop-mid", images.mid) },
  });
});

test("a build's further tags count, and so do the builder's own arguments", () => {
  const services = {
    api: { platform: "linux/arm64", build: inline("FROM index.docker.io/library/base:${TARGETARCH}") },
    base: { build: inline("FROM x", { tags: ["base:arm64"] }) },
  };
  const { builds, images } = planImages({ name: "shop", services }, "run1");
  expect(builds.api.dockerfile).toBe(`FROM ${images.base}`);
});

test("a Dockerfile in a remote context is offered every build that does not stand on it", () => {
  const services = {
    far: { build: { context: "https://git.example.test/far.git" } },
    above: { build: inline("FROM shop-far") },
    base: { build: inline("FROM x") },
  };
  const { builds, images } = planImages({ name: "shop", services }, "run1");
  expect(builds.far.contexts).toEqual({ "shop-base": `docker-image://${images.base}` });
  expect([builds.base.stage, builds.far.stage, builds.above.stage]).toEqual([0, 1, 2]);
});
