CREATE TABLE parts (id text PRIMARY KEY, sku text NOT NULL, received integer NOT NULL, available integer NOT NULL CHECK (available >= 0));
CREATE TABLE holds (id text PRIMARY KEY, part text NOT NULL REFERENCES parts, quantity integer NOT NULL, status text NOT NULL DEFAULT 'held');
