# From the repository's root: docker build -f deploy/Dockerfile -t pylonsight .
FROM python:3.14-trixie AS build
# Without this, hnswlib would run only on processors like the builder's.
ENV HNSWLIB_NO_NATIVE=1 PIP_NO_CACHE_DIR=1
RUN python -m venv /opt/pylonsight
COPY . /source
RUN /opt/pylonsight/bin/pip install --index-url https://download.pytorch.org/whl/cpu \
        'torch==2.16.*' 'torchvision==0.29.*' \
    && /opt/pylonsight/bin/pip install '/source[postgres]'

FROM python:3.14-slim-trixie
RUN useradd --uid 10001 --no-create-home pylonsight && install -d -o pylonsight /data /cache
COPY --from=build /opt/pylonsight /opt/pylonsight
ENV PATH=/opt/pylonsight/bin:$PATH \
    XDG_CACHE_HOME=/cache \
    PYLONSIGHT_DATA=/data \
    PYLONSIGHT_LISTEN=0.0.0.0:50051 \
    PYLONSIGHT_HTTP=0.0.0.0:8080 \
    PYLONSIGHT_LOG_FORMAT=json
USER 10001
EXPOSE 50051 8080
ENTRYPOINT ["pylonsight"]
CMD ["serve"]
