/* A file in a zip, through minizip. */
#include "formats/lists/readers.h"

#if WPI_HAVE_ROSTERS

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Up to zlib 1.3.1, pkg-config names minizip's own folder. Since then it names the one above. */
#if __has_include(<unzip.h>)
#include <unzip.h>
#else
#include <minizip/unzip.h>
#endif

enum { ZIP_BZIP2 = 12, ZIP_LZMA = 14 };

typedef struct {
    const unsigned char *bytes;
    size_t size;
    size_t at;
} memory_file;

static voidpf ZCALLBACK open_memory(voidpf opaque, const void *name, int mode) {
    (void)name;
    (void)mode;
    return opaque;
}

static uLong ZCALLBACK read_memory(voidpf opaque, voidpf stream, void *into, uLong wanted) {
    (void)stream;
    memory_file *file = opaque;
    size_t size = wanted < file->size - file->at ? (size_t)wanted : file->size - file->at;
    if (size > 0)
        memcpy(into, file->bytes + file->at, size);
    file->at += size;
    return (uLong)size;
}

static ZPOS64_T ZCALLBACK tell_memory(voidpf opaque, voidpf stream) {
    (void)stream;
    return ((const memory_file *)opaque)->at;
}

static long ZCALLBACK seek_memory(voidpf opaque, voidpf stream, ZPOS64_T offset, int origin) {
    (void)stream;
    memory_file *file = opaque;
    size_t from = origin == ZLIB_FILEFUNC_SEEK_CUR   ? file->at
                  : origin == ZLIB_FILEFUNC_SEEK_END ? file->size
                                                     : 0;
    if (offset > file->size - from)
        return -1;
    file->at = from + (size_t)offset;
    return 0;
}

/* Memory needs no closing, and has no errors. */
static int ZCALLBACK all_is_well(voidpf opaque, voidpf stream) {
    (void)opaque;
    (void)stream;
    return 0;
}

/* Minizip's results do not always tell a lack of memory from damage, but its malloc() sets errno,
 * which wpi_unzip() has cleared. */
static wp_status failure(wp_error *error) {
    if (errno == ENOMEM)
        return WPI_NO_MEMORY(error);
    return WPI_FAIL(error, WP_ERROR_FORMAT, "zip.damaged",
                    "this zip file is damaged or cut short; save or export it again");
}

/* A folder, or what macOS adds to a zip. */
static bool is_clutter(const char *name) {
    return wpi_last_byte(wpi_span_of(name)) == '/' || strstr(name, "__MACOSX/") ||
           strstr(name, ".DS_Store");
}

static wp_status go_to_only_file(unzFile zip, unz_file_info64 *info, wp_error *error) {
    enum { MOST_ENTRIES = 64 };
    unz64_file_pos position = {0, 0};
    int files = 0;
    int result = unzGoToFirstFile(zip);
    for (int i = 0; result == UNZ_OK && i < MOST_ENTRIES; i++, result = unzGoToNextFile(zip)) {
        char name[256] = "";
        unz_file_info64 entry;
        if (unzGetCurrentFileInfo64(zip, &entry, name, sizeof name - 1, NULL, 0, NULL, 0) != UNZ_OK)
            return failure(error);
        if (!is_clutter(name) && unzGetFilePos64(zip, &position) == UNZ_OK) {
            *info = entry;
            files++;
        }
    }
    if (result != UNZ_OK && result != UNZ_END_OF_LIST_OF_FILE)
        return failure(error);
    if (files != 1 || result == UNZ_OK)
        return WPI_FAIL(error, WP_ERROR_FORMAT, "zip.contents",
                        "this zip file holds %s, where a .rosz holds one roster; unpack it and "
                        "give the list itself",
                        files == 0 ? "no file" : "several files");
    return unzGoToFilePos64(zip, &position) == UNZ_OK ? WP_OK : failure(error);
}

static wp_status go_to_named_file(unzFile zip, const char *name, unz_file_info64 *info,
                                  wp_error *error) {
    enum { ANY_CASE = 2 };
    int result = unzLocateFile(zip, name, ANY_CASE);
    if (result == UNZ_END_OF_LIST_OF_FILE)
        return WPI_FAIL(error, WP_ERROR_FORMAT, "zip.contents",
                        "this workbook has no part called %s; save it again, as .xlsx, .ods or CSV",
                        name);
    return result == UNZ_OK &&
                   unzGetCurrentFileInfo64(zip, info, NULL, 0, NULL, 0, NULL, 0) == UNZ_OK
               ? WP_OK
               : failure(error);
}

static wp_status unpack(unzFile zip, const char *name, void **file, size_t *size, wp_error *error) {
    unz_file_info64 info = {0};
    WPI_TRY(name ? go_to_named_file(zip, name, &info, error) : go_to_only_file(zip, &info, error));
    if (info.flag & 1)
        return WPI_FAIL(error, WP_ERROR_FORMAT, "zip.contents",
                        "this zip file has a password; unpack it and give the list itself");
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        return WPI_FAIL(error, WP_ERROR_FORMAT, "zip.contents",
                        "this zip file is packed by %s, and only Deflate can be unpacked here; "
                        "unpack it and give the list itself",
                        info.compression_method == ZIP_BZIP2  ? "bzip2"
                        : info.compression_method == ZIP_LZMA ? "LZMA"
                                                              : "an unusual method");
    if (info.uncompressed_size > WPI_MAX_UNPACKED_BYTES)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.unpacked",
                        "this zip file unpacks to more than %d bytes", WPI_MAX_UNPACKED_BYTES);
    /* If a zip understates its size, minizip stops there and fails the checksum. Minizip-ng does
     * neither, so it is asked for a byte more. */
    *size = (size_t)info.uncompressed_size;
    void *bytes = wpi_resize(NULL, *size + 1, 1);
    if (!bytes)
        return WPI_NO_MEMORY(error);
    if (unzOpenCurrentFile(zip) != UNZ_OK ||
        unzReadCurrentFile(zip, bytes, (unsigned)*size + 1) != (int)*size ||
        unzCloseCurrentFile(zip) != UNZ_OK) {
        wp_status status = failure(error);
        free(bytes);
        return status;
    }
    *file = bytes;
    return WP_OK;
}

wp_status wpi_unzip(const void *bytes, size_t size, const char *name, void **file,
                    size_t *file_size, wp_error *error) {
    memory_file memory = {bytes, size, 0};
    zlib_filefunc64_def calls = {
        .zopen64_file = open_memory,
        .zread_file = read_memory,
        .ztell64_file = tell_memory,
        .zseek64_file = seek_memory,
        .zclose_file = all_is_well,
        .zerror_file = all_is_well,
        .opaque = &memory,
    };
    errno = 0;
    unzFile zip = unzOpen2_64("", &calls);
    if (!zip)
        return failure(error);
    wp_status status = unpack(zip, name, file, file_size, error);
    unzClose(zip);
    return status;
}

#else

wp_status wpi_unzip(const void *bytes, size_t size, const char *name, void **file,
                    size_t *file_size, wp_error *error) {
    (void)bytes;
    (void)size;
    (void)name;
    *file = NULL;
    *file_size = 0;
    return WPI_FAIL(error, WP_ERROR_UNSUPPORTED, "feature.rosters",
                    "this is a zip file, and the library was built without its rosters feature");
}

#endif
