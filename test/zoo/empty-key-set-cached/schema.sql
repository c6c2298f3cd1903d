CREATE TABLE tickets (id text PRIMARY KEY, owner text NOT NULL, subject text NOT NULL, status text NOT NULL DEFAULT 'open');
