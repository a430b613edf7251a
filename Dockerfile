FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/codebreaker \
 && /opt/codebreaker/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/codebreaker /opt/codebreaker
RUN useradd --uid 10001 --create-home codebreaker \
 && install --directory --owner codebreaker --mode 700 /data /var/cache/codebreaker
ENV PATH=/opt/codebreaker/bin:$PATH \
    NUMBA_CACHE_DIR=/var/cache/codebreaker \
    CODEBREAKER_DATABASE=/data/codebreaker.db \
    CODEBREAKER_MONITOR_PORT=8080
USER 10001
WORKDIR /data
# This compiles the solver's kernels. On another model of processor, the first start compiles them again.
RUN codebreaker doctor
VOLUME /data
HEALTHCHECK --start-period=2m --timeout=10s CMD ["python", "-m", "bot.healthcheck"]
ENTRYPOINT ["codebreaker"]
CMD ["run"]
