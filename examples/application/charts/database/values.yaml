image: postgres:17
database: app
