FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY src src
RUN UV_PROJECT_ENVIRONMENT=/app uv sync --locked --no-default-groups --extra postgres --no-editable --compile-bytecode

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home fourcures && install -d -m 700 -o fourcures /data
COPY --from=build /app /app
USER 10001
# The bots' machine code is kept with the games, so that they compile only once.
ENV PATH=/app/bin:$PATH FOURCURES_DATA=/data XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 4048
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:4048/api/health', timeout=5)"]
ENTRYPOINT ["fourcures"]
CMD ["serve", "--no-browser", "--lan"]
