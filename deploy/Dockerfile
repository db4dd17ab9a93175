# Build from the repository's root: docker build -f deploy/Dockerfile .

FROM python:3.11-slim AS build
RUN python -m venv /opt/xuanji
COPY requirements.txt /source/
RUN /opt/xuanji/bin/pip install --no-cache-dir -r /source/requirements.txt
COPY . /source
RUN /opt/xuanji/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
COPY --from=build /opt/xuanji /opt/xuanji
RUN useradd --system --create-home --home-dir /data xuanji
USER xuanji
WORKDIR /data
ENV PATH=/opt/xuanji/bin:$PATH XUANJI_DATA_DIR=/data PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["xuanji", "serve", "--host", "0.0.0.0"]
