/* Preloaded into the daemon, it takes away every fsync, to show that the proof can fail. */
#include <unistd.h>

int fsync(int fd)
{
    (void)fd;
    return 0;
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}
