#include "core/image/pose.h"

#include <complex>
#include <numbers>

namespace loupe {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

// As complex numbers x + iy, a pose is z -> (a - ib) z + t.
using Complex = std::complex<double>;

Complex meanOf(std::span<const Point> points) {
  Complex sum;
  for (const Point& point : points) sum += Complex(point.x, point.y);
  return sum / static_cast<double>(points.size());
}

}  // namespace

Pose Pose::fromCoefficients(double a, double b, double tx, double ty) {
  return {tx, ty, std::hypot(a, b), std::atan2(b, a) / kRadiansPerDegree};
}

double Pose::a() const { return scale * std::cos(angle * kRadiansPerDegree); }
double Pose::b() const { return scale * std::sin(angle * kRadiansPerDegree); }

Point Pose::operator()(Point aligned) const {
  return {a() * aligned.x + b() * aligned.y + tx, -b() * aligned.x + a() * aligned.y + ty};
}

Pose Pose::inverse() const {
  const Point shift = Pose{0, 0, 1 / scale, -angle}({-tx, -ty});
  return {shift.x, shift.y, 1 / scale, -angle};
}

Pose operator*(const Pose& outer, const Pose& inner) {
  const Point shift = outer({inner.tx, inner.ty});
  return {shift.x, shift.y, outer.scale * inner.scale, std::remainder(outer.angle + inner.angle, 360)};
}

Pose fitPose(std::span<const Point> aligned, std::span<const Point> seen) {
  const Complex alignedMean = meanOf(aligned);
  const Complex seenMean = meanOf(seen);
  Complex correlation;
  double spread = 0;
  for (std::size_t i = 0; i < aligned.size(); ++i) {
    const Complex from = Complex(aligned[i].x, aligned[i].y) - alignedMean;
    correlation += std::conj(from) * (Complex(seen[i].x, seen[i].y) - seenMean);
    spread += std::norm(from);
  }
  const Complex factor = std::abs(correlation) > 1e-12 ? correlation / spread : 1;
  const Complex shift = seenMean - factor * alignedMean;
  return Pose::fromCoefficients(factor.real(), -factor.imag(), shift.real(), shift.imag());
}

}  // namespace loupe
