export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

/**
 * The shortcut that a key press stands for, whatever Caps Lock and the layout say. A Latin letter is itself, wherever
 * the layout has it. Any other goes by its position: Russian "с" is `c`, and French "&" is `1`.
 */
export function shortcutOf({ key, code, shiftKey }: KeyPress): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && !shiftKey) return digit;
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  return letter && !/^[ -~]$/.test(key) ? letter.toLowerCase() : key;
}
