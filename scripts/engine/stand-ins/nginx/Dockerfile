FROM stand-in-base
RUN --mount=source=debs,target=/debs \
    groupadd --gid 101 nginx && useradd --system --uid 101 --gid 101 --shell /bin/false nginx \
 && install-debs \
 && rm -r /etc/nginx/sites-* && mkdir /docker-entrypoint.d /var/cache/nginx \
 && ln -sf /dev/stdout /var/log/nginx/access.log && ln -sf /dev/stderr /var/log/nginx/error.log
COPY --chmod=644 nginx.conf /etc/nginx/
COPY --chmod=644 default.conf /etc/nginx/conf.d/
COPY --chmod=755 docker-entrypoint.sh /
EXPOSE 80
STOPSIGNAL SIGQUIT
ENTRYPOINT ["/docker-entrypoint.sh"]
CMD ["nginx", "-g", "daemon off;"]
