#pragma once

/// The C library's sin, exp and so on differ in their last digit from one system to the next, and a tumble magnifies
/// that. These use only + − × ÷ and square roots, so they give the same bits everywhere. They are right to a few units
/// in the last place.
namespace linelab::elementary {

struct CosSin {
    double cos = 1;
    double sin = 0;
};

CosSin cos_sin(double angle);
double atan(double x);
double atan2(double y, double x);
double exp(double x);
double log(double x);

}  // namespace linelab::elementary
