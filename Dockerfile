FROM python:3.13-slim

COPY pyproject.toml README.md /src/
COPY bot /src/bot
COPY cogs /src/cogs
RUN pip install --no-cache-dir --prefer-binary /src \
    && useradd --system hazard \
    && install -d -o hazard /data

USER hazard
WORKDIR /data
ENV HAZARD_DATABASE=/data/hazard.db
ENTRYPOINT ["hazard"]
CMD ["run"]
