# The proof on real kernels, under QEMU. `make test-vm CHECKS=screen` runs one file of checks.

CUTS ?= 100

.PHONY: test-vm test-coins test-power-cuts vm-packages

test-vm: vm-packages ## install what is missing, and check the service in Debian 12 and 13 guests
	@$(MAKE) all
	+@tests/vm/prove $(CHECKS)

test-coins: vm-packages ## install what is missing, and count 1,000 coin pulses in a guest
	@$(MAKE) all
	+@tests/vm/run tests/vm/guest/thousand-coins

test-power-cuts: vm-packages ## install what is missing, and cut a guest's power CUTS=100 times
	@$(MAKE) all
	+@tests/vm/power-cuts/run $(CUTS)

vm-packages:
	@scripts/install-packages $(VM_PACKAGES)
