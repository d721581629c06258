#include "dice/faces.h"

#include <string.h>

/* Not on Windows, where GCC does not align the stack for wide vectors. */
#if defined(__x86_64__) && defined(__ELF__) && (__GNUC__ >= 8 || __clang_major__ >= 8)
#define HAVE_VECTORS 1
#include <immintrin.h>
#else
#define HAVE_VECTORS 0
#endif

#define BYTE_DIE(n)                                                                                \
    { 65536 / (n) + 1, n, 255 - 256 % (n) }
#define BYTE_DIES_4(n) BYTE_DIE(n), BYTE_DIE((n) + 1), BYTE_DIE((n) + 2), BYTE_DIE((n) + 3)
#define BYTE_DIES_16(n)                                                                            \
    BYTE_DIES_4(n), BYTE_DIES_4((n) + 4), BYTE_DIES_4((n) + 8), BYTE_DIES_4((n) + 12)
#define BYTE_DIES_64(n)                                                                            \
    BYTE_DIES_16(n), BYTE_DIES_16((n) + 16), BYTE_DIES_16((n) + 32), BYTE_DIES_16((n) + 48)

const wpi_byte_die wpi_byte_dice[256] = {BYTE_DIES_64(1), BYTE_DIES_64(65), BYTE_DIES_64(129),
                                         BYTE_DIES_64(193)};

static size_t read_portably(wpi_byte_die die, const uint8_t *bytes, size_t size, uint8_t *faces) {
    size_t made = 0;
    for (size_t i = 0; i < size; i++) {
        uint32_t byte = bytes[i];
        /* A refused byte is written too, and then overwritten: that is cheaper than a branch. */
        faces[made] = (uint8_t)wpi_face_of(die, byte);
        made += byte <= die.highest;
    }
    return made;
}

#if HAVE_VECTORS

/* There is no multiply for bytes, so both paths divide the even and the odd ones as 16-bit lanes.
 */

__attribute__((target("avx2,bmi2,popcnt"))) static size_t
read_avx2(wpi_byte_die die, const uint8_t *bytes, size_t size, uint8_t *faces) {
    const __m256i reciprocal = _mm256_set1_epi16((short)die.reciprocal);
    const __m256i highest = _mm256_set1_epi8((char)die.highest);
    size_t made = 0;
    size_t at = 0;
    for (; size - at >= sizeof(__m256i); at += sizeof(__m256i)) {
        __m256i raw = _mm256_loadu_si256((const void *)(bytes + at));
        __m256i even =
            _mm256_mulhi_epu16(_mm256_and_si256(raw, _mm256_set1_epi16(255)), reciprocal);
        __m256i odd = _mm256_mulhi_epu16(_mm256_srli_epi16(raw, 8), reciprocal);
        __m256i whole = _mm256_mullo_epi16(_mm256_or_si256(even, _mm256_slli_epi16(odd, 8)),
                                           _mm256_set1_epi16((short)die.sides));
        uint64_t shown[4];
        uint64_t kept[4];
        _mm256_storeu_si256((void *)shown,
                            _mm256_add_epi8(_mm256_sub_epi8(raw, whole), _mm256_set1_epi8(1)));
        _mm256_storeu_si256((void *)kept, _mm256_cmpeq_epi8(_mm256_min_epu8(raw, highest), raw));
        for (size_t i = 0; i < WPI_COUNT(shown); i++) {
            uint64_t packed = _pext_u64(shown[i], kept[i]);
            memcpy(faces + made, &packed, sizeof packed);
            made += (size_t)_mm_popcnt_u64(kept[i]) / 8;
        }
    }
    return made + read_portably(die, bytes + at, size - at, faces + made);
}

__attribute__((target("avx512bw,avx512vbmi2,popcnt"))) static size_t
read_avx512(wpi_byte_die die, const uint8_t *bytes, size_t size, uint8_t *faces) {
    const __m512i reciprocal = _mm512_set1_epi16((short)die.reciprocal);
    const __m512i highest = _mm512_set1_epi8((char)die.highest);
    size_t made = 0;
    size_t at = 0;
    for (; size - at >= sizeof(__m512i); at += sizeof(__m512i)) {
        __m512i raw = _mm512_loadu_si512(bytes + at);
        __m512i even =
            _mm512_mulhi_epu16(_mm512_and_si512(raw, _mm512_set1_epi16(255)), reciprocal);
        __m512i odd = _mm512_mulhi_epu16(_mm512_srli_epi16(raw, 8), reciprocal);
        __m512i whole = _mm512_mullo_epi16(_mm512_or_si512(even, _mm512_slli_epi16(odd, 8)),
                                           _mm512_set1_epi16((short)die.sides));
        __m512i shown = _mm512_add_epi8(_mm512_sub_epi8(raw, whole), _mm512_set1_epi8(1));
        __mmask64 kept = _mm512_cmple_epu8_mask(raw, highest);
        _mm512_storeu_si512(faces + made, _mm512_maskz_compress_epi8(kept, shown));
        made += (size_t)_mm_popcnt_u64(kept);
    }
    return made + read_portably(die, bytes + at, size - at, faces + made);
}

#endif

wpi_faces_path wpi_fastest_path(void) {
#if HAVE_VECTORS
    /* AMD's processors before Zen 3 have pext, but take a cycle or more for each bit of it. */
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") ||
        __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h"))
        return WPI_PORTABLE;
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2"))
        return WPI_AVX512;
    return WPI_AVX2;
#else
    return WPI_PORTABLE;
#endif
}

size_t wpi_read_faces(wpi_faces_path path, wpi_byte_die die, const uint8_t *bytes, size_t size,
                      uint8_t *faces) {
#if HAVE_VECTORS
    if (path == WPI_AVX512)
        return read_avx512(die, bytes, size, faces);
    if (path == WPI_AVX2)
        return read_avx2(die, bytes, size, faces);
#else
    (void)path;
#endif
    return read_portably(die, bytes, size, faces);
}
