FROM python:3.13-slim
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && rm -r /source \
    && useradd --system circolo \
    && install -d -m 0700 -o circolo /data
USER circolo
ENV CIRCOLO_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["circolo"]
CMD ["serve", "--host", "0.0.0.0"]
