### Menus, matches, lessons and puzzles. `$game` is a game's name, such as kalah.
### The player is "kamu". Biji (seed), lubang (hole), lumbung (store) and sebar (sow) are Congklak's words.
### "Kalah" also means "to lose", so a loss is never that word alone.

## Games

app-name = Mancala
seeds = { $count } { $game ->
    [mangala] batu
   *[other] biji
}
holes = { $count } lubang sebaris
and-more = { $count } lagi
random-start = Awal acak
for-fun = Hiburan
for-fun-note = Pemain pertama selalu bisa menang, jadi tidak dinilai

## Common buttons

again = Lagi
back = Kembali
cancel = Batal
close = Tutup
done = Selesai
next = Lanjut
ok = Oke
previous = Sebelumnya
skip = Lewati
page-of = { $page } dari { $pages }

## Title

play = Main
continue = Lanjutkan
learn = Belajar
puzzles = Teka-teki
my-games = Permainanku
settings = Pengaturan
quit = Keluar
quit-unsaved = Langkah terbarumu gagal disimpan: penyimpanan penuh atau diblokir. Cadangkan di tempat lain agar tidak hilang.
quit-anyway = Tetap keluar
save-elsewhere = Simpan di tempat lain…
progress = Kemajuan

## New game

new-game = Permainan baru
start = Mulai
usual-rules = Aturan biasa
options = Opsi
lesson = Pelajaran
rules = Aturan
seat-one = Pemain Satu, jalan duluan
seat-two = Pemain Dua
person = Orang
rival = Rival
add-name = Tambah nama
name-prompt = Nama
weaker = Lebih lemah
stronger = Lebih kuat
face-to-face = Berhadapan
head-start = Modal awal
head-start-for = { $name } mulai dengan +{ $count }
no-head-start = Tidak ada

## The match

you = Kamu
player-one = Pemain Satu
player-two = Pemain Dua
menu = Menu
undo = Urungkan
redo = Ulangi
hint = Petunjuk
moves = Langkah
flip = Balik papan
result = Hasil
your-move = Giliranmu
thinking = Berpikir…
sowing = Menyebar…
waiting = Menunggu
winner = Pemenang
game-over = Permainan usai
help-first-move = Pilih salah satu lubang yang menyala.
help-extra-move = Biji terakhir masuk lumbung: jalan lagi.
help-must-feed = Sisi lawan kosong: beri dia biji.
help-step = Tekan untuk melihat tahap berikutnya.
preview-capture = Menangkap { $count }
preview-relays = { $count } sambungan
extra-move = Langkah ekstra
relay-counter = Sambung × { $count }
tally = +{ $count }
grand-slam = { $taken ->
    [0] Sapu bersih: tak ada yang diambil
   *[other] Sapu bersih: satu lubang disisakan
}
must-feed = Sisi kosong wajib diberi biji
sweep = Masing-masing ambil sisinya
score = { $first } – { $second }
refusal-empty = Lubang ini kosong
refusal-not-yours = Bukan lubangmu
refusal-not-your-turn = Belum giliranmu
refusal-endless = Sambungan ini tak akan berakhir
refusal-lone-seed = Dahulukan yang isinya lebih banyak
refusal-must-feed = Kamu wajib memberi lawan biji
refusal-game-over = Permainan sudah usai
refusal-no-such-hole = Lubang itu tidak ada
refusal-no-such-move = Langkah itu tidak ada
opponent = Lawan
left = tersisa
seeds-left = Sisa { $count }
few-left = { $name }: tinggal { $count }.
series = Total { $first } – { $second }
moment-big-capture = Tangkapan besar!
moment-chain = { $count } beruntun!
moment-comeback = Berbalik unggul!
refusal-claimed = Lubang ini tuzdyk milik lawan
refusal-must-capture = Kalau bisa menangkap, wajib menangkap
refusal-back-row = Mainkan dari baris depanmu
refusal-too-few = Perlu dua biji atau lebih
refusal-house = Rumah menunggu lubang lain dulu
refusal-barred = Lubang ini terkunci satu langkah
refusal-wrong-way = Langkah ini harus ke arah sebaliknya
refusal-no-safari = Tidak ada safari di langkah ini
sweep-across = Sisi kosong mengambil sisanya
house-falls = Rumah runtuh
help-enter = Dari ujung mana?
help-sow = Ke arah mana?
help-go-on = Berhenti, atau lanjut safari?
decide-enter = Sebar biji tangkapan dari lubang { $hole }
decide-sow = Sebar ke arah lubang { $hole }
decide-stop = Berhenti di rumah
decide-go-on = Lanjut safari
decide-suggested = { $choice }, disarankan
manner-up = urutan naik
manner-up-safari = urutan naik, dengan safari
manner-down = urutan turun
manner-down-safari = urutan turun, dengan safari

## Hints: "The starred hole" + a reason + perhaps a proof

hint-plain = Lubang berbintang { $reason }.
hint-with-proof = Lubang berbintang { $reason }, dan { $proof }.
hint-told = Lubang { $hole }. { $text }
hint-only-move = adalah satu-satunya langkahmu
hint-wins-now = membuatmu menang
hint-captures = menangkap { $count }
hint-extra-move = memberi langkah ekstra
hint-saves = menyelamatkan { $count } bijimu
hint-threatens = mengancam akan menangkap { $count }
hint-position = paling baik untuk jangka panjang
proof-draw = berujung seri jika bermain sempurna
proof-win = berujung menang jika bermain sempurna
proof-loss = berujung kalah jika lawan bermain sempurna
proof-win-by = menang selisih { $count } jika bermain sempurna
proof-loss-by = kalah selisih { $count } jika lawan bermain sempurna
hint-claims = membuat tuzdyk
hint-banks = memasukkan { $count } ke lumbung
hint-bars = mengunci lubang yang diancamnya

## Pause and the end

pause = Jeda
paused = Dijeda
resume = Lanjutkan
restart = Mulai ulang
end-game = Akhiri permainan
how-to-play = Cara bermain
main-menu = Menu utama
saved-note = Setiap langkah tersimpan di Permainanku.
resign = Menyerah
resign-question = Menyerah? Kamu akan dihitung kalah.
offer-draw = Tawarkan seri
offer-draw-question = Rivalmu setuju jika permainan sudah cukup jauh dan ia tidak sedang unggul.
agree-draw = Sepakat seri
agree-draw-question = Kedua pemain sepakat mengakhiri permainan dengan seri?
draw-declined = Rivalmu ingin terus bermain.
draw = Seri
you-win = Kamu menang
wins = { $name } menang
rematch = Main lagi
new-short = Main baru
home = Beranda
end-side-empty = { $rule ->
    [finisher] Sisi yang habis lebih dulu mengambil sisanya.
    [nobody] Satu sisi kosong. Biji yang tersisa tidak dihitung.
    [camp] Satu kubu kehabisan biji.
   *[other] Satu sisi kosong, jadi sisanya diambil pemiliknya.
}
end-majority = Biji yang tersisa tidak bisa mengubah hasil.
end-no-move = Pemain yang mendapat giliran tidak punya langkah sah.
end-repetition = Posisinya berulang.
end-no-captures = 200 langkah berlalu tanpa tangkapan.
end-agreed = Kedua pemain sepakat seri.
end-resigned = { $name } menyerah.
end-you-resigned = Kamu menyerah.
unsaved-note = Perubahan terbaru belum tersimpan: penyimpanan penuh atau diblokir. Mancala akan terus mencoba.
who-resigns = Siapa yang menyerah?
name-resigns = { $name } menyerah
turning-point = Titik balik: langkah { $number }
end-front-row-empty = Baris depan salah satu pemain kosong.

## For screen readers

hole-label = { $whose ->
    [mine] Lubang { $hole } milikmu, { $seeds }
    [theirs] Lubang { $hole } milik lawan, { $seeds }
   *[named] { $name }, lubang { $hole }, { $seeds }
}
store-label = { $whose ->
    [mine] Lumbungmu, { $seeds }
    [theirs] Lumbung lawan, { $seeds }
   *[named] { $name }, lumbung, { $seeds }
}
told-move = { $name } memainkan lubang { $hole }: { $events }.
told-jump = { $moves ->
    [0] Di awal
   *[other] Setelah langkah { $moves }
}. Giliran: { $name }.
told-in-store = berakhir di lumbung
told-in-hole = berakhir di lubang { $hole }
told-across = berakhir di lubang { $hole } di sisi seberang
told-capture = menangkap { $count }
told-grand-slam = { $taken ->
    [0] sapu bersih yang tidak mengambil apa pun
   *[other] sapu bersih yang menyisakan satu lubang
}
told-extra-move = dengan langkah ekstra
told-must-feed = satu sisi kini wajib diberi biji
told-score = skor { $first } lawan { $second }
told-left = sisa biji, { $first } lawan { $second }
reserve-label = { $whose ->
    [mine] Cadanganmu, { $seeds }
    [theirs] Cadangan lawan, { $seeds }
   *[named] { $name }, cadangan, { $seeds }
}
told-entered = satu biji dari cadangan
told-claimed = membuat tuzdyk
told-barred = mengunci satu lubang

## Review

second-try-task = Cari langkah yang lebih baik.
second-try-wrong = Ada langkah yang lebih baik. Coba yang lain.
second-try-done = Itulah langkah terbaik.
second-try-rule = Pada langkah { $number } permainanmu, kamu memainkan lubang bertanda.

## Lessons and puzzles

daily-puzzle = Teka-teki hari ini
daily-instead = Atau versi { $game }
puzzle-number = Teka-teki { $number }
puzzle-tile = Teka-teki { $number }. { $goal }
puzzle-tile-solved = Teka-teki { $number }, terpecahkan. { $goal }
puzzles-capture = Cari tangkapan
puzzles-gain = Kombinasi { $moves } langkah
puzzles-win = Menang dalam { $moves } langkah
puzzles-solved = { $solved } dari { $all } selesai
goal-capture = Tangkap { $seeds } dengan satu langkah.
goal-gain = Dalam { $moves } langkah, raih { $seeds } lebih banyak daripada lawan.
goal-win = Menangkan permainan dalam { $moves } langkah.
puzzle-task = Giliranmu. Hanya satu yang tepat.
puzzle-wrong = Belum berhasil. Coba langkah lain.
puzzle-done = Terpecahkan.
strategy = Strategi
show-me = Tunjukkan
your-side = Sisimu
your-inner-row = { $game ->
    [bao] Baris depanmu
    [kujifunza] Baris depanmu
   *[other] Baris dalammu
}
your-outer-row = { $game ->
    [bao] Baris belakangmu
    [kujifunza] Baris belakangmu
   *[other] Baris luarmu
}
lesson-complete = Pelajaran selesai.
lesson-has-skipped = Berikutnya, bagian yang kamu lewati.
item-done = { $item }, selesai
item-to-do = { $item }, belum
puzzle-right = Benar.
puzzle-reply = Benar. Sekarang balasannya…
puzzle-watch = Lihat kelanjutannya…
puzzle-go-on = Sejauh ini benar. Tinggal { $count } langkah.
daily-solved = { $count ->
    [1] Terpecahkan sekali coba.
   *[other] Terpecahkan dalam { $count } percobaan.
}
daily-hinted = Terpecahkan dengan petunjuk{ $count ->
    [1] .
   *[other] , dalam { $count } percobaan.
}
share-result = Bagikan hasil
streak = Beruntun: { $count } hari
puzzle-run = Maraton
about-run = Makin lama makin sulit, sampai kamu salah.
best-run = Rekor: { $count }
run-over = Maraton usai dengan { $count } terpecahkan. Rekormu { $best }.
new-run = Maraton baru
end-run = Akhiri maraton
end-run-question = Akhiri maraton di sini? Yang sudah terpecahkan tetap dihitung.

## Sharing

share = Bagikan
share-by-link = Tautan ini memuat seluruh permainan dan bisa dibuka siapa saja.
share-by-text = Catatan ini memuat seluruh permainan dan bisa ditempel atau dibuka siapa saja.
copy-link = Salin tautan
copy-record = Salin catatan
save-record = Simpan catatan
other-formats = Gambar atau format lain
save-ogn = Simpan sebagai OGN
open-file = Buka berkas
paste = Tempel tautan atau catatan
paste-short = Tempel
paste-prompt = Tempel tautan atau catatan
copied = Disalin
open-game = Buka permainan
guess-question = “{ $text }” bisa dibaca sebagai langkah permainan { $game }. Buka sebagai permainan?
imported = Permainan ditambahkan: { $count }. Sudah ada: { $known }.
save-published = Simpan dalam notasi klub

## Settings

volume = Volume
percent = { $percent }%
speed = Kecepatan
speed-step = Bertahap
speed-slow = Lambat
speed-normal = Normal
speed-fast = Cepat
speed-instant = Seketika
language = Bahasa
automatic = Otomatis
language-waits = Tidak ada koneksi. Bahasa akan berganti setelah tersambung.
by-game = Tradisional
wood = Papan
seed-set = Biji
setting-previous = { $name }, { $value }: sebelumnya
setting-next = { $name }, { $value }: berikutnya
previews = Pratinjau langkah
rivals-speak = Rival berbicara
hole-numbers = Nomor lubang
large-text = Teks lebih besar
reduced-motion = Kurangi gerakan
fullscreen = Layar penuh
shortcuts = Pintasan
shortcut-move = Pindahkan fokus
shortcut-press = Tekan, atau tuntaskan langkah
shortcut-number = Mainkan lubang lewat nomor
shortcut-legend = Tombol bulat adalah tombol gamepad.
key-enter = Enter
music = Musik
vibration = Getaran

## Rivals and progress

choose-game = Pilih permainan
teach-me = Ajari aku
two-players = Dua pemain
custom-game = Atur sendiri
rivals = Rival
play-rival = Lawan { $name }
next-rival = Berikutnya: { $name }
rival-tile = { $name }, { $count } dari { $all } bintang
rival-tile-next = { $name }, disarankan, { $count } dari { $all } bintang
rating-of = Rating { $rating }
your-rating = Ratingmu: { $rating }
rating-change = Rating { $rating } ({ $change })
rated = Dinilai
unrated = Tak dinilai
go-unrated = Main tanpa nilai
unrated-question = Memakai petunjuk, mengurungkan langkah, atau melihat ulasan membuat permainan ini tidak dinilai. Menang tetap dapat satu bintang.
forfeit-resign = Terima kalah dan mulai
forfeit-continue = Lanjutkan saja
forfeit-question = Permainanmu melawan { $name } masih berjalan dan dinilai. Kamu boleh menundanya, tetapi jika memulai yang lain, kamu dihitung kalah.
star-goal-1 = Menang sekali
star-goal-2 = Menang tanpa bantuan
star-goal-3 = Menang tanpa bantuan, selisih minimal { $count }
stars-of = { $count } dari { $all } bintang
results-legend = menang – seri – kalah
rivals-beaten = Rival dikalahkan
boards = Papan
star-count = { $count } bintang
lessons = Pelajaran
no-rated-games = Tantang rival untuk mendapat rating.
reward-earned = Baru! Pakai { $name }
reward-next = { $name }: { $count } bintang lagi
reward-used = Dipakai
graphics-lost = Mancala harus ditutup: perangkat grafis berhenti merespons.
graphics-full = Mancala harus ditutup: perangkat grafis kehabisan memori.
graphics-failed = Mancala harus ditutup: driver grafis melaporkan kesalahan.
graphics-saved = Permainanmu sudah tersimpan.
graphics-unsaved = Perubahan terbarumu gagal disimpan.
