/* A TensorFlow PluggableDevice whose memory is the host's, so that it needs no hardware.
 *
 * HOSTDEV_TYPE    the device type to register, GPU unless set
 * HOSTDEV_FAULTS  names of faults to switch on; kernels.c has them
 * HOSTDEV_LOG     a file that gets a line for each process that starts the device, and for each fetch of one float
 */
#ifndef HOSTDEV_H
#define HOSTDEV_H

const char* hostdev_type(void);

#endif
