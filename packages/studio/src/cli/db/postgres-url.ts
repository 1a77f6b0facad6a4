export const isPostgresUrl = (text: string): boolean => /^postgres(ql)?:\/\//i.test(text)
