FROM stand-in-base
COPY conda /opt/python
# pip has no index to ask, so it can only find that a requirement is already satisfied. The psycopg2 module is also
# listed as psycopg2-binary, the name that needs no compiler on the official slim image.
# An app that is not root cannot write .pyc files, and would compile every module at every start.
RUN for name in python python3 pip pip3 gunicorn flask; do ln -s /opt/python/bin/$name /usr/local/bin/; done \
 && printf '%s\n' '[global]' 'no-index = true' 'disable-pip-version-check = true' >/etc/pip.conf \
 && version=$(python -c 'import importlib.metadata as m; print(m.version("psycopg2"))') \
 && alias=/opt/python/lib/python3.14/site-packages/psycopg2_binary-$version.dist-info && mkdir "$alias" \
 && printf '%s\n' 'Metadata-Version: 2.1' 'Name: psycopg2-binary' "Version: $version" >"$alias/METADATA" \
 && python -m compileall -q -j 0 -x '/(tests?|idlelib|tkinter|turtledemo|setuptools)/' /opt/python/lib/python3.14
ENV LANG=C.UTF-8
CMD ["python3"]
