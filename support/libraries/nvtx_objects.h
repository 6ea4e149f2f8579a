// NVTX's C++ ranges and marks. On AMD they record the message through nvtx.h, and leave out colours and payloads.
#ifndef CU2HIP_NVTX_OBJECTS_H
#define CU2HIP_NVTX_OBJECTS_H

#include "nvtx.h"

#if !CU2HIP_FOR_AMD

#include <nvtx3/nvtx3.hpp>

#else

#include <string>

namespace nvtx3 {

struct domain {
  struct global {};
};

struct rgb {
  constexpr rgb(uint8_t red, uint8_t green, uint8_t blue) : red(red), green(green), blue(blue) {}
  uint8_t red, green, blue;
};
struct argb : rgb {
  constexpr argb(uint8_t alpha, uint8_t red, uint8_t green, uint8_t blue) : rgb(red, green, blue), alpha(alpha) {}
  uint8_t alpha;
};
struct color {
  constexpr color(uint32_t) {}
  constexpr color(rgb) {}
};
struct category {
  constexpr explicit category(uint32_t) {}
};
struct payload {
  template <class Number> constexpr explicit payload(Number) {}
};

template <class Domain = domain::global> struct registered_string_in {
  explicit registered_string_in(const std::string &text) : text(text) {}
  template <class Message> static const registered_string_in &get() {
    static const registered_string_in known(Message::message);
    return known;
  }
  std::string text;
};

struct message {
  message(const char *text) : text(text) {}
  message(const std::string &text) : text(text.c_str()) {}
  template <class Domain> message(const registered_string_in<Domain> &known) : text(known.text.c_str()) {}
  const char *text;
};

class event_attributes {
public:
  event_attributes() = default;
  template <class First, class... Rest>
  explicit event_attributes(const First &first, const Rest &...rest) : event_attributes(rest...) {
    take(first);
  }
  const nvtxEventAttributes_t *get() const { return &event; }

private:
  void take(const message &given) { event.messageType = NVTX_MESSAGE_TYPE_ASCII, event.message.ascii = given.text; }
  void take(const event_attributes &other) { event = other.event; }
  void take(const color &) {}
  void take(const category &) {}
  void take(const payload &) {}

  nvtxEventAttributes_t event = {};
};

namespace detail {
// A domain's handle points to its name.
template <class Domain> nvtxDomainHandle_t handle_of() { return (nvtxDomainHandle_t)Domain::name; }
template <> inline nvtxDomainHandle_t handle_of<domain::global>() { return nullptr; }
} // namespace detail

template <class Domain = domain::global> struct scoped_range_in {
  template <class... Parts> explicit scoped_range_in(const Parts &...parts) {
    nvtxDomainRangePushEx(detail::handle_of<Domain>(), event_attributes(parts...).get());
  }
  scoped_range_in(const scoped_range_in &) = delete;
  ~scoped_range_in() { nvtxRangePop(); }
};

template <class Domain = domain::global> class unique_range_in {
public:
  template <class... Parts>
  explicit unique_range_in(const Parts &...parts)
      : range(nvtxDomainRangeStartEx(detail::handle_of<Domain>(), event_attributes(parts...).get())) {}
  unique_range_in(unique_range_in &&other) : range(other.range), isOpen(other.isOpen) { other.isOpen = false; }
  unique_range_in &operator=(unique_range_in &&other) {
    if (isOpen) nvtxRangeEnd(range);
    range = other.range, isOpen = other.isOpen, other.isOpen = false;
    return *this;
  }
  ~unique_range_in() {
    if (isOpen) nvtxRangeEnd(range);
  }

private:
  nvtxRangeId_t range;
  bool isOpen = true;
};

template <class Domain = domain::global, class... Parts> void mark_in(const Parts &...parts) {
  nvtxDomainMarkEx(detail::handle_of<Domain>(), event_attributes(parts...).get());
}
template <class... Parts> void mark(const Parts &...parts) { mark_in(parts...); }

using registered_string = registered_string_in<>;
using scoped_range = scoped_range_in<>;
using unique_range = unique_range_in<>;

} // namespace nvtx3

#define NVTX3_FUNC_RANGE_IN(Domain) const ::nvtx3::scoped_range_in<Domain> cu2hipFunctionRange(__func__)
#define NVTX3_FUNC_RANGE() NVTX3_FUNC_RANGE_IN(::nvtx3::domain::global)

#endif

#endif
