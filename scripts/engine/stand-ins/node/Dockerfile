FROM stand-in-base
RUN --mount=source=debs,target=/debs install-debs
RUN --mount=target=/context \
    mkdir -p /usr/local/lib/node_modules/npm \
 && tar --extract --file /context/npm-*.tgz --strip-components 1 --directory /usr/local/lib/node_modules/npm \
 && chmod +x /usr/local/lib/node_modules/npm/bin/*-cli.js \
 && ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm \
 && ln -s ../lib/node_modules/npm/bin/npx-cli.js /usr/local/bin/npx \
 && ln -s /usr/bin/node /usr/local/bin/node \
 && useradd --uid 1000 --user-group --create-home --shell /bin/bash node
COPY --chmod=755 docker-entrypoint.sh /usr/local/bin/
ENTRYPOINT ["docker-entrypoint.sh"]
CMD ["node"]
