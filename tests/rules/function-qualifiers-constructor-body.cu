// RUN: %check_port
__device__ int nextTicket();

struct Ticket {
  __device__ Ticket() { number = nextTicket(); }
  // CHECK: {{^}}  __device__ Ticket() {
  int number;
};
struct Customer {
  Ticket ticket;
};

void open() { Customer first; }
// FINDING: :[[@LINE-1]]:24: error: host code calls a device constructor of 'Ticket'
