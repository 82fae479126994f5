too-large = The file is larger than the limit of { $limit } MB.
workbook-too-large = The workbook unpacks to more than the limit of { $limit } MB. Save the sheet that you need as CSV.
too-many-seats = One import may have { $limit } seats, counting each player of each match. Import the matches in parts, or from the command line.
bad-workbook = The file is not a readable xlsx workbook ({ $detail }). Save it again as xlsx or CSV.
bad-json = The file starts as JSON, and is not: { $detail }.
json-too-large = The JSON is too large to read as a table: the limit is { $limit } MB. Save the records as CSV.
old-workbook = This is an old .xls workbook, or one with a password. Save it as xlsx without a password, or as CSV.
not-text = The file is neither text nor an xlsx workbook. Save it as CSV (UTF-8) or xlsx.
unclosed-quote = A quotation mark (") on line { $line } is never closed. Close it or remove it.

## Tables of prices
prices-no-table = No table of prices was found. Give it a row for each tier, and a column for each role or one headed "price".
prices-too-many = The table has more than { $limit } prices.
prices-bad-tier = Line { $line }: "{ $text }" is not a tier. Write it like Gold, Gold 2, Gold 1-2, Master+ or Silver and below, and without LP.
prices-bad-role = Line { $line }: "{ $text }" is not a role.
prices-bad-price = Line { $line }: "{ $text }" is not a price for { $tier }. Write a number of 0 or more, with no mark between the thousands.
prices-twice = Line { $line }: { $tier } has a price already. Give each row its own tier, with any division in the same cell.
prices-missing-role = { $tier } has no price for { $role }.
prices-which-column = The table has several columns of prices: { $headers }. Keep one.
