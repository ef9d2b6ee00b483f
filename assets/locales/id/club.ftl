### A club's tournament.

## Making one

in-club = Di klub
about-club = Turnamen untuk kelas atau klub.
club = Turnamen
club-of-game = Turnamen { $game }
clubs-yours = Turnamenmu
club-you-organise = Kamu panitianya
club-you-play = Kamu ikut bermain
club-finished = Selesai
club-new = Buat baru
club-create = Buat turnamen
club-swiss = Swiss
club-all-play-all = Semua bertemu
club-about-swiss = Pemain berpoin sama bertemu. Jumlah babak bebas.
club-about-all-play-all = Semua saling bertemu. Cocok untuk kelompok kecil.
club-games = { $count } permainan per laga
club-add-name = Beri nama turnamen
club-name-prompt = Nama turnamen

## Joining and playing

club-your-name = Namamu
club-join-advice = Pindai kodenya. Atau buka alamatnya, pilih Lawan teman, lalu masukkan kode.
club-join-nearby = Di Wi-Fi ini, pindai kodenya. Atau buka alamatnya, pilih Lawan teman, lalu masukkan kode.
club-link-to-send = Tautan untuk dikirim
club-entry-closed = Pendaftaran ditutup
club-await-round = Tunggu di sini. Permainanmu terbuka saat babak dimulai.
club-play-against = Kamu melawan { $name } di papan { $board }.
club-wooden-first = Kamu melawan { $name } di papan kayu { $board }, dan jalan duluan.
club-wooden-second = Kamu melawan { $name } di papan kayu { $board }, dan jalan kedua.
club-your-place = Peringkat { $place } dari { $all } · { $points } poin
club-your-bye = Kamu mendapat bye di babak ini.
club-you-sit-out = Kamu istirahat di babak berikutnya.
club-you-left = Kamu sudah keluar. Panitia bisa memasukkanmu lagi.
club-still-playing = { $count } papan masih bermain.
club-go-to-game = Ke permainanmu
club-next-game = Permainan berikut
club-see-table = Lihat klasemen
club-leave = Keluar
club-leave-question = Tidak ikut babak selanjutnya? Hasilmu sejauh ini tetap berlaku.
club-forget = Lupakan di perangkat ini
club-forget-question = Turnamen tidak berubah, dan kamu hanya bisa kembali ke tempatmu lewat tautan pribadimu.

## Rounds and the table

club-players = { $count ->
    [0] Belum ada pemain
   *[other] { $count } pemain
}
club-pairings = Pasangan
club-table = Klasemen
club-podium = Para juara
club-round = Babak { $round }
club-round-of = Babak { $round } dari { $all }
club-board-line = Papan { $board }: { $one } lawan { $two }, { $result }
club-standing = { $place }. { $name }, poin: { $points }
club-bye = Bye
club-playing = Bermain
club-no-device = Papan kayu
club-points = Poin
club-points-short = { $points } poin
club-buchholz = Buchholz
club-sonneborn = Sonneborn-Berger
club-sonneborn-short = S-B

## The desk

club-await-players = Pemain muncul di sini saat bergabung. Untuk papan kayu, tambahkan sendiri nama mereka.
club-more = Lainnya
club-add-names = Tambah nama
club-names-prompt = Satu nama per baris
club-projector = Proyektor
club-start = Mulai babak { $round }
club-results-due = Menunggu { $count } hasil
club-round-and-board = Babak { $round }, papan { $board }
club-both-lose = Keduanya tanpa poin
club-no-result = Belum ada hasil
club-ends-game = Mereka sedang bermain. Mengisi hasil di sini akan mengakhiri permainan mereka.
club-player = Pemain
club-plays = Ikut main
club-sits-out = Istirahat di babak berikut
club-has-left = Sudah keluar
club-rename = Ganti nama
club-remove = Keluarkan
club-remove-question = Keluarkan { $name } dari daftar?
club-entry-open = Pendaftaran dibuka
club-undo = Batalkan babak
club-undo-question = Batalkan babak { $round }? Permainan dan hasilnya akan dihapus.
club-finish = Akhiri
club-finish-question = Akhiri turnamen di sini dan tampilkan para juara?
club-reopen = Tambah babak
club-delete = Hapus turnamen
club-delete-question = Hapus nama, hasil, dan permainannya dari server untuk selamanya?
club-deleted = Turnamen sudah dihapus.
club-kept = Hanya nama, hasil, dan permainan yang disimpan. Jika dibiarkan, semuanya dihapus dalam { $count } hari.

## Links

club-projector-link = Tautan proyektor
club-about-projector = Buka tautan ini di komputer yang tersambung ke proyektor. Tautan ini hanya untuk menonton.
club-desk-link = Tautan panitia
club-about-desk = Buka tautan ini di perangkat lain untuk mengelola turnamen dari sana juga.
club-player-link = Tautan pemain
club-about-player-link = Dengan tautan ini, { $name } bisa lanjut bermain dari perangkat mana pun.
club-private = Rahasiakan, dan jangan tampilkan di proyektor.

## To take home

club-take-home = Cetak atau simpan
club-save-table = Simpan klasemen (CSV)
club-save-cross = Simpan tabel silang (CSV)
club-save-games = Simpan semua permainan
club-study-games = Pelajari permainan
club-no-games = Belum ada langkah yang dimainkan.
club-cross-table = Tabel silang
club-place = Peringkat
club-round-heading = Babak

## Refusals

not-connected = Tidak terhubung. Coba lagi nanti.
club-unknown = Turnamen itu tidak ada di server. Mungkin sudah dihapus.
club-full = Pendaftaran ditutup, atau peserta sudah penuh.
club-over = Turnamen sudah usai.
club-no-place = Perangkat ini kini tidak terdaftar di turnamen. Tanyakan kepada panitia.
club-no-pairing = Pasangan tidak bisa disusun: pemain terlalu sedikit, atau sudah saling bertemu. Tambah pemain, atau akhiri.
club-moved-on = Turnamen sudah berlanjut sejak itu.
