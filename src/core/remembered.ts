const MOST = { texts: 4096, chars: 512 };

/** The same function, with its answers for short texts kept. Every request repeats the names and headers of the last. */
export function remembered<T>(answer: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    if (text.length > MOST.chars) return answer(text);
    if (answers.size >= MOST.texts) answers.clear();
    if (!answers.has(text)) answers.set(text, answer(text));
    return answers.get(text)!;
  };
}
