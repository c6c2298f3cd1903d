ARG PROJECT
FROM ${PROJECT}-base
RUN ["node", "-e", "for (const shell of ['sh', 'dash', 'bash']) fs.rmSync(`/bin/${shell}`)"]
