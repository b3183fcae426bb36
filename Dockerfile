FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY data data
RUN UV_PROJECT_ENVIRONMENT=/opt/strive uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.12-slim
# Typst's own fonts cover Latin, Greek and Cyrillic. These let the PDF set other scripts and emoji.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --no-create-home strive && install -d -o strive /data
COPY --from=build /opt/strive /opt/strive
USER strive
ENV PATH=/opt/strive/bin:$PATH STRIVE_DATABASE=/data/strive.db
WORKDIR /data
VOLUME /data
ENTRYPOINT ["strive"]
CMD ["run"]
