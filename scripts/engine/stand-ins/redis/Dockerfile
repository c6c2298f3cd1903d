FROM stand-in-base
RUN --mount=source=debs,target=/debs \
    groupadd --gid 999 redis && useradd --system --uid 999 --gid 999 redis \
 && install-debs \
 && install -d -o redis -g redis /data
COPY --chmod=755 docker-entrypoint.sh /usr/local/bin/
VOLUME /data
WORKDIR /data
EXPOSE 6379
ENTRYPOINT ["docker-entrypoint.sh"]
CMD ["redis-server"]
