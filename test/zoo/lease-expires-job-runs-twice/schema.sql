CREATE TABLE wallets (id text PRIMARY KEY, label text NOT NULL);
CREATE TABLE deposits (id text PRIMARY KEY, wallet text NOT NULL REFERENCES wallets, memo text NOT NULL, cents integer NOT NULL, status text NOT NULL DEFAULT 'pending', leased_until timestamptz NOT NULL DEFAULT '-infinity');
CREATE TABLE ledger (wallet text NOT NULL, cents integer NOT NULL);
CREATE INDEX ON deposits (leased_until) WHERE status = 'pending';
CREATE INDEX ON ledger (wallet);
