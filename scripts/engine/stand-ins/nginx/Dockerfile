FROM stand-in-base
COPY conda /opt/nginx
RUN --mount=source=debs,target=/debs \
    groupadd --gid 101 nginx && useradd --system --uid 101 --gid 101 --shell /bin/false nginx \
 && groupadd --non-unique --gid 65534 nobody \
 && install-debs \
 && mkdir -p /etc/nginx/conf.d /docker-entrypoint.d /var/cache/nginx /var/log/nginx /run/nginx /usr/share/nginx \
 && cd /opt/nginx/etc/nginx && mv mime.types *_params /etc/nginx/ && mv default-site /usr/share/nginx/html \
 && ln -s /var/cache/nginx /var/tmp/nginx \
 && ln -s /dev/stdout /var/log/nginx/access.log && ln -s /dev/stderr /var/log/nginx/error.log
COPY --chmod=755 nginx /usr/sbin/
COPY --chmod=644 nginx.conf /etc/nginx/
COPY --chmod=644 default.conf /etc/nginx/conf.d/
COPY --chmod=755 docker-entrypoint.sh /
EXPOSE 80
STOPSIGNAL SIGQUIT
ENTRYPOINT ["/docker-entrypoint.sh"]
CMD ["nginx", "-g", "daemon off;"]
