base_url: http://localhost:8080
health_path: /health

requests:
  - name: add product
    method: POST
    path: /admin/products
    json: { title: "{unique}", cents: 2000 }
    expect_status: 201
    capture: { product: json.id, title: json.title }

  - name: view product
    path: /shop/{product}
    expect_status: 200
    expect_json: { json.title: "{title}" }

  - name: cut price
    method: PATCH
    path: /admin/products/{product}
    json: { cents: 1500 }
    expect_status: 200
    capture: { on_sale: json.id }

  - name: view sale price
    path: /shop/{on_sale}
    expect_status: 200
    expect_json: { json.cents: 1500 }

  - name: add seasonal product
    method: POST
    path: /admin/products
    json: { title: "{unique}", cents: 900 }
    expect_status: 201
    capture: { seasonal: json.id }

  - name: discontinue product
    method: DELETE
    path: /admin/products/{seasonal}
    expect_status: 200
    consumes: seasonal
    capture: { discontinued: json.id }

  - name: view discontinued product
    path: /shop/{discontinued}
    expect_status: 404

checks:
  - name: the storefront matches the catalogue
    path: /admin/audit
    expect_json: { json.differences: 0 }
    eventually: 5s
