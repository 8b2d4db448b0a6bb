#include "view/key_decoder.h"

enum { ESCAPE = 0x1b, CONTROL_OFFSET = 0x40, LARGEST_NUMBER = 0x10ffff };

/* From the kitty keyboard protocol. */
enum { KITTY_EVENT_TYPES = 2 };
enum { KITTY_CONTROL = 4 };
enum { KITTY_REPEAT = 2, KITTY_RELEASE = 3 };
enum { KITTY_KEYPAD_0 = 57399, KITTY_KEYPAD_ENTER = 57414, KITTY_KEYPAD_LEFT = 57417 };

static struct key_event decode_plain(uint8_t byte)
{
    bool with_control = byte < ' ' && byte != '\r' && byte != '\n';
    return (struct key_event){
        EVENT_PRESS, key_for_character(with_control ? byte + CONTROL_OFFSET : byte, with_control)};
}

static enum key kitty_key(const struct key_decoder *decoder)
{
    static const enum key keypad_arrows[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN};
    uint32_t code = decoder->numbers[0][0], modifiers = decoder->numbers[1][0];
    if (code - KITTY_KEYPAD_LEFT < 4)
        return keypad_arrows[code - KITTY_KEYPAD_LEFT];
    if (code - KITTY_KEYPAD_0 < 10)
        code = '0' + code - KITTY_KEYPAD_0;
    if (code == KITTY_KEYPAD_ENTER)
        code = '\r';

    /* On another layout, the key in the same place as on a US keyboard serves too. A release must
     * match its press even if Ctrl has gone down in between. */
    bool with_control =
        modifiers > 0 && (modifiers - 1) & KITTY_CONTROL && decoder->numbers[1][1] != KITTY_RELEASE;
    enum key key = key_for_character(code, with_control);
    bool is_latin_letter = code >= 'a' && code <= 'z';
    return key || is_latin_letter ? key : key_for_character(decoder->numbers[0][2], with_control);
}

static struct key_event decode_sequence(const struct key_decoder *decoder, uint8_t final)
{
    static const enum key arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    if (decoder->is_answer) {
        bool has_releases = final == 'u' && decoder->numbers[0][0] & KITTY_EVENT_TYPES;
        return (struct key_event){has_releases ? EVENT_HAS_RELEASES : EVENT_NONE, KEY_NONE};
    }
    if (final == 'n')
        return (struct key_event){EVENT_RECEIPT, KEY_NONE};
    if (final == 'O')
        return (struct key_event){EVENT_FOCUS_LOST, KEY_NONE};

    enum key key = final == 'u'                   ? kitty_key(decoder)
                   : final >= 'A' && final <= 'D' ? arrows[final - 'A']
                                                  : KEY_NONE;
    uint32_t type = decoder->numbers[1][1];
    return (struct key_event){!key                    ? EVENT_NONE
                              : type == KITTY_RELEASE ? EVENT_RELEASE
                              : type == KITTY_REPEAT  ? EVENT_REPEAT
                                                      : EVENT_PRESS,
                              key};
}

static void take_parameter(struct key_decoder *decoder, uint8_t byte)
{
    if (byte == ';') {
        decoder->field += decoder->field < DECODER_FIELDS;
        decoder->part = 0;
    } else if (byte == ':') {
        decoder->part += decoder->part < DECODER_PARTS;
    } else if (byte < '0' || byte > '9') {
        decoder->is_answer = true;
    } else if (decoder->field < DECODER_FIELDS && decoder->part < DECODER_PARTS) {
        uint32_t *number = &decoder->numbers[decoder->field][decoder->part];
        if (*number <= LARGEST_NUMBER)
            *number = *number * 10 + (byte - '0');
    }
}

struct key_event key_decoder_feed(struct key_decoder *decoder, uint8_t byte)
{
    const struct key_event nothing = {EVENT_NONE, KEY_NONE};
    if (byte == ESCAPE) {
        *decoder = (struct key_decoder){.state = DECODER_ESCAPE};
        return nothing;
    }
    if (decoder->state == DECODER_ESCAPE && (byte == '[' || byte == 'O')) {
        decoder->state = DECODER_SEQUENCE;
        return nothing;
    }
    /* A control character counts anywhere, so that Ctrl-C always works. */
    if (decoder->state == DECODER_PLAIN || decoder->state == DECODER_ESCAPE || byte < ' ') {
        decoder->state = DECODER_PLAIN;
        return decode_plain(byte);
    }
    if (decoder->state == DECODER_SKIP) {
        decoder->state = DECODER_PLAIN;
        return nothing;
    }
    if (byte < '@') {
        take_parameter(decoder, byte);
        return nothing;
    }
    /* The Linux console's F1 to F5 are ESC [ [ and a letter. */
    decoder->state = byte == '[' ? DECODER_SKIP : DECODER_PLAIN;
    return decode_sequence(decoder, byte);
}
