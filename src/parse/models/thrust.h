// Thrust, as far as it gives values their types.
#pragma once
#include <functional>
#include <iterator>
#include <tuple>
#include <vector>

namespace thrust {

using std::pair, std::make_pair, std::tuple, std::make_tuple, std::get, std::tie, std::distance;
using std::plus, std::minus, std::multiplies, std::divides, std::negate, std::less, std::greater, std::equal_to;
template <class T = void> struct maximum {
  template <class U> U operator()(const U &, const U &) const;
};
template <class T = void> struct minimum : maximum<T> {};

// Only some of Thrust's headers declare these, so an argument's namespace must not lead to them.
namespace extrema {
template <class T> T min(const T &, const T &);
template <class T> T max(const T &, const T &);
} // namespace extrema
using namespace extrema;

struct policy {
  policy on(...) const;
};
extern const policy host, device, seq;
namespace cuda {
extern const policy par, par_nosync;
}

template <class T> struct device_ptr;
template <class T> struct device_reference {
  operator T() const;
  device_reference &operator=(const T &);
  device_ptr<T> operator&() const;
};

template <class Self, class T, class Reference> struct iterator_model {
  using iterator_category = std::random_access_iterator_tag;
  using value_type = T;
  using difference_type = std::ptrdiff_t;
  using pointer = T *;
  using reference = Reference;
  Reference operator*() const;
  Reference operator[](difference_type) const;
  Self operator+(difference_type) const;
  Self operator-(difference_type) const;
  difference_type operator-(const Self &) const;
  Self &operator++();
  Self operator++(int);
  bool operator==(const Self &) const;
  bool operator!=(const Self &) const;
};
template <class T> struct device_ptr : iterator_model<device_ptr<T>, T, device_reference<T>> {
  device_ptr(T * = nullptr);
  T *get() const;
};
template <class T, class...> struct counting_iterator : iterator_model<counting_iterator<T>, T, T> {
  counting_iterator(T = T());
};
template <class T, class...> struct constant_iterator : iterator_model<constant_iterator<T>, T, T> {
  constant_iterator(T = T());
};
template <class T> counting_iterator<T> make_counting_iterator(T);
template <class T> constant_iterator<T> make_constant_iterator(T);
template <class T> device_ptr<T> device_pointer_cast(T *);
template <class T> T *raw_pointer_cast(device_ptr<T>);
template <class T> T *raw_pointer_cast(T *);

template <class T, class Iterator, class Reference> struct vector_model {
  using value_type = T;
  using size_type = std::size_t;
  using iterator = Iterator;
  using const_iterator = Iterator;
  vector_model(std::initializer_list<T>);
  template <class... Arguments> vector_model(const Arguments &...);
  Reference operator[](size_type) const;
  Reference front() const;
  Reference back() const;
  Iterator begin() const;
  Iterator end() const;
  Iterator cbegin() const;
  Iterator cend() const;
  Iterator data() const;
  size_type size() const;
  size_type capacity() const;
  bool empty() const;
  void resize(size_type, const T & = T());
  void reserve(size_type);
  void push_back(const T &);
  void clear();
};
template <class T, class...> struct host_vector : vector_model<T, T *, T &> {
  using vector_model<T, T *, T &>::vector_model;
};
template <class T, class...> struct device_vector : vector_model<T, device_ptr<T>, device_reference<T>> {
  using vector_model<T, device_ptr<T>, device_reference<T>>::vector_model;
};
template <class T, class... Rest> using universal_vector = host_vector<T, Rest...>;

// Each algorithm also takes a policy first.
#define CU2HIP_ALGORITHM(Result, name, ...)                                                                            \
  template <class Iterator, class T = void, class Other = void, class Function = void, class... Rest>                  \
  Result name(Iterator, Iterator __VA_ARGS__);                                                                         \
  template <class Iterator, class T = void, class Other = void, class Function = void, class... Rest>                  \
  Result name(policy, Iterator, Iterator __VA_ARGS__);
CU2HIP_ALGORITHM(typename std::iterator_traits<Iterator>::value_type, reduce)
CU2HIP_ALGORITHM(T, reduce, , T, Rest...)
CU2HIP_ALGORITHM(T, transform_reduce, , Function, T, Rest...)
CU2HIP_ALGORITHM(T, inner_product, , Other, T, Rest...)
CU2HIP_ALGORITHM(std::ptrdiff_t, count, , T)
CU2HIP_ALGORITHM(std::ptrdiff_t, count_if, , Function)
CU2HIP_ALGORITHM(Iterator, min_element, , Rest...)
CU2HIP_ALGORITHM(Iterator, max_element, , Rest...)
CU2HIP_ALGORITHM(Iterator, find, , T)
CU2HIP_ALGORITHM(Iterator, find_if, , Function)
CU2HIP_ALGORITHM(Iterator, lower_bound, , T)
CU2HIP_ALGORITHM(Iterator, upper_bound, , T)
CU2HIP_ALGORITHM(Iterator, unique, , Rest...)
CU2HIP_ALGORITHM(Iterator, remove_if, , Rest...)
template <class Iterator> using range_model = std::pair<Iterator, Iterator>;
CU2HIP_ALGORITHM(range_model<Iterator>, minmax_element, , Rest...)
#undef CU2HIP_ALGORITHM

} // namespace thrust
