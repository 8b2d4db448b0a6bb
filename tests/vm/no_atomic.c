/* Preloaded into the guest's daemon, this makes any driver look as if it had only legacy calls. */
#include <errno.h>
#include <stdint.h>

int drmSetClientCap(int fd, uint64_t capability, uint64_t value);

int drmSetClientCap(int fd, uint64_t capability, uint64_t value)
{
    (void)fd, (void)capability, (void)value;
    errno = EOPNOTSUPP;
    return -1;
}
