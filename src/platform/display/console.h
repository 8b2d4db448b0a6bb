/* The text console behind the game. While it is taken it draws nothing and, as a rule, hears no
 * keys. */
#ifndef PLATFORM_DISPLAY_CONSOLE_H
#define PLATFORM_DISPLAY_CONSOLE_H

struct console;

/* Takes the controlling terminal and brings it to the front. Gives NULL, which is no failure, where
 * that is not a virtual console (as over SSH) or belongs to a desktop.
 *
 * It goes on hearing keys if this user is denied an evdev node in `input_folder`: nothing else
 * could then hear Ctrl-C. */
struct console *console_take(const char *input_folder);
/* Restores text mode and the keyboard, and discards what was typed ahead. */
void console_give_back(struct console *console);

#endif
