apiVersion: v2
name: database
description: A PostgreSQL server for trying things out. Its data lasts as long as its pod.
version: 0.1.0
