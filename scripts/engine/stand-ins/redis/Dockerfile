FROM stand-in-base
COPY conda /opt/redis
RUN groupadd --gid 999 redis && useradd --system --uid 999 --gid 999 redis \
 && ln -s /opt/redis/bin/redis-* /usr/local/bin/ \
 && install -d -o redis -g redis /data
COPY --chmod=755 docker-entrypoint.sh /usr/local/bin/
VOLUME /data
WORKDIR /data
EXPOSE 6379
ENTRYPOINT ["docker-entrypoint.sh"]
CMD ["redis-server"]
