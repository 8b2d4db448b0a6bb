#include <gyre/error.h>

#include <stdarg.h>
#include <stdio.h>

/* The length of the printable UTF-8 character at `text`, or 0 if there is none. */
static int printable_length(const unsigned char *text)
{
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7f;
    /* 0xc2 0x80 to 0xc2 0x9f are controls that terminals obey. */
    if (text[0] < 0xc2 || text[0] > 0xf4 || (text[0] == 0xc2 && text[1] < 0xa0))
        return 0;
    int length = 2 + (text[0] >= 0xe0) + (text[0] >= 0xf0);
    for (int i = 1; i < length; i++)
        if ((text[i] & 0xc0) != 0x80)
            return 0;
    return length;
}

void gyre_error_set(struct gyre_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);

    for (unsigned char *text = (unsigned char *)error->message; *text;) {
        int length = printable_length(text);
        if (length)
            text += length;
        else
            *text++ = '?';
    }
}
