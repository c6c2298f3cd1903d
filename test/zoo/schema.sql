CREATE TABLE notes (id text PRIMARY KEY, ref text NOT NULL);
CREATE TABLE jobs (id text PRIMARY KEY, ref text NOT NULL, done boolean NOT NULL DEFAULT false, created timestamptz NOT NULL DEFAULT now());
CREATE TABLE charges (order_id text NOT NULL, ref text NOT NULL, idempotency_key text UNIQUE);
CREATE TABLE imports (id text PRIMARY KEY, ref text NOT NULL, content text NOT NULL);
