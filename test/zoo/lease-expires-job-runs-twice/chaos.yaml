base_url: http://localhost:8080
health_path: /health

requests:
  - name: open wallet
    method: POST
    path: /wallets
    json: { label: "{unique}" }
    expect_status: 201
    capture: { wallet: json.id, label: json.label }

  - name: deposit
    method: POST
    path: /wallets/{wallet}/deposits
    json: { memo: "{unique}", cents: 2500 }
    expect_status: 201
    capture: { deposit: json.id, memo: json.memo }

  - name: read deposit
    path: /deposits/{deposit}
    expect_status: 200
    expect_json: { json.memo: "{memo}", json.cents: 2500, json.status: settled }
    eventually: 8s # A worker settles it in the background.

  - name: read wallet
    path: /wallets/{wallet}
    expect_status: 200
    expect_json: { json.label: "{label}" }

checks:
  - name: the ledger equals the settled deposits
    service: db
    run: psql -U zoo -Atc "SELECT (SELECT coalesce(sum(cents), 0) FROM ledger) - coalesce(sum(cents), 0) FROM deposits WHERE status = 'settled'"
    expect_stdout: "0"
