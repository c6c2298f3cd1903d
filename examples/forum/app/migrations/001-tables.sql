CREATE TABLE users (
  id serial PRIMARY KEY,
  name text NOT NULL UNIQUE,
  password_hash text
);

CREATE TABLE threads (
  id serial PRIMARY KEY,
  title text NOT NULL
);

CREATE TABLE posts (
  id serial PRIMARY KEY,
  thread_id integer NOT NULL REFERENCES threads,
  author_id integer NOT NULL REFERENCES users,
  body text NOT NULL,
  -- Null until the worker has indexed the post.
  words tsvector
);

CREATE INDEX ON posts (thread_id);
CREATE INDEX ON posts USING gin (words);
CREATE INDEX ON posts (id) WHERE words IS NULL;
