#ifndef SUPPORT_ARRAY_H
#define SUPPORT_ARRAY_H

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
