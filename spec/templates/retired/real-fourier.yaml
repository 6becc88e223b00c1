# A transform between a real signal of the sizes `fft_length` and the half of its spectrum that has the sizes `bins`.
like: fourier
inputs:
  input: Treal
  fft_length: {type: int32, role: static, form: vector, ceiling: 4096}
let:
  lengths: fft_length
  bins: (*fft_length[:-1], fft_length[-1] // 2 + 1)
constraints:
  one-length-a-dimension: {says: fft_length has one entry for each transformed dimension., rule: len(fft_length) == dims, basis: documented}
  lengths-not-negative: {says: No length is negative., rule: min(fft_length) >= 0, basis: ruling}
  lengths-not-zero:
    says: No length is 0, for which the docs' formula gives one frequency and the op's shape function none.
    rule: min(fft_length) >= 1
    else: undefined
    basis: ruling
  precisions-match: {says: Treal is the type of the parts of Tcomplex., rule: Tcomplex.component is Treal, else: undefined, basis: ruling}
allocates: prod(max(n, 1) for n in (*batch, *fft_length))
