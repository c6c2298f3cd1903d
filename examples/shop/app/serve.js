export function serve(app) {
  app.use((error, request, response, _next) => {
    console.error(`${request.method} ${request.path}: ${error.message}`);
    if (error.expose) response.status(error.status).json({ error: error.message });
    else response.status(503).json({ error: "please try again" });
  });

  const server = app.listen(3000, () => console.log("listening on 3000"));
  process.on("SIGTERM", () => {
    server.close(() => process.exit());
    setTimeout(() => process.exit(), 1000);
  });
}
