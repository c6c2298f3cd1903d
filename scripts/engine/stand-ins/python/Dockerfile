FROM stand-in-base
# pip has no index to ask, so it can only find that Debian's packages already satisfy a requirement. The psycopg2
# module is also listed as psycopg2-binary, the name that needs no compiler on the official slim image.
RUN --mount=source=debs,target=/debs install-debs \
 && rm /usr/lib/python3*/EXTERNALLY-MANAGED \
 && printf '%s\n' '[global]' 'no-index = true' 'disable-pip-version-check = true' >/etc/pip.conf \
 && version=$(python -c 'import importlib.metadata as m; print(m.version("psycopg2"))') \
 && alias=/usr/lib/python3/dist-packages/psycopg2_binary-$version.dist-info && mkdir "$alias" \
 && printf '%s\n' 'Metadata-Version: 2.1' 'Name: psycopg2-binary' "Version: $version" >"$alias/METADATA" \
 && ln -s /usr/bin/python /usr/bin/python3 /usr/bin/pip /usr/bin/pip3 /usr/bin/gunicorn /usr/bin/flask /usr/local/bin/
ENV LANG=C.UTF-8
CMD ["python3"]
