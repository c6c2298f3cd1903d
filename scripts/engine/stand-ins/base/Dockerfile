FROM scratch AS installed
COPY root/ /
COPY --chmod=755 install-debs /usr/local/sbin/
ARG DEBIAN_FRONTEND=noninteractive
# No package may start its service, and nobody reads manuals here. The first dpkg call sets up what the other
# packages' scripts take for granted: users, the base folders and awk.
RUN --mount=source=debs,target=/debs \
    printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d && chmod +x /usr/sbin/policy-rc.d \
 && printf '%s\n' force-unsafe-io path-exclude=/usr/share/doc/* path-exclude=/usr/share/locale/* \
      'path-exclude=/usr/share/man/*.gz' >/etc/dpkg/dpkg.cfg.d/slim \
 && for package in base-passwd base-files mawk; do dpkg --install --force-depends /debs/${package}_*.deb || exit; done \
 && dpkg --unpack --force-depends /debs/*.deb && dpkg --configure --pending \
 && rm -rf /usr/share/doc/* /usr/share/locale/* && find /usr/share/man -type f -delete

FROM scratch
COPY --from=installed / /
CMD ["bash"]
