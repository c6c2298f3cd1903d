FROM python:3.14-slim
# RES_OPTIONS: no client's time-out covers the lookup of a name.
ENV RES_OPTIONS="timeout:1 attempts:1" PYTHONPATH=/zoo/python PYTHONUNBUFFERED=1
WORKDIR /zoo/python
COPY requirements.txt ./
RUN pip install --no-cache-dir -r requirements.txt
COPY *.py ./
USER nobody
# Each stack mounts its app.py here.
WORKDIR /zoo/stack
CMD ["python", "app.py"]
