-- Stands in for importing a large archive: it takes as long, without keeping a processor busy.
SELECT pg_sleep(60);

WITH author AS (INSERT INTO users (name) VALUES ('archive') RETURNING id),
     thread AS (INSERT INTO threads (title) VALUES ('Welcome') RETURNING id)
INSERT INTO posts (thread_id, author_id, body)
SELECT thread.id, author.id, 'The old forum has moved here.' FROM thread, author;
