import { t as __commonJSMin } from "./rolldown-runtime.js";
import { createRequire as __createRequire } from "node:module";
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
}
// node_modules/unzip-stream/lib/matcher-stream.js
var require_matcher_stream = __commonJSMin(((exports, module) => {
	var Transform = __require()("stream").Transform;
	function MatcherStream(patternDesc, matchFn) {
		if (!(this instanceof MatcherStream)) return new MatcherStream();
		Transform.call(this);
		var p = typeof patternDesc === "object" ? patternDesc.pattern : patternDesc;
		this.pattern = Buffer.isBuffer(p) ? p : Buffer.from(p);
		this.requiredLength = this.pattern.length;
		if (patternDesc.requiredExtraSize) this.requiredLength += patternDesc.requiredExtraSize;
		this.data = Buffer.alloc(0);
		this.bytesSoFar = 0;
		this.matchFn = matchFn;
	}
	__require()("util").inherits(MatcherStream, Transform);
	MatcherStream.prototype.checkDataChunk = function(ignoreMatchZero) {
		if (!(this.data.length >= this.requiredLength)) return;
		var matchIndex = this.data.indexOf(this.pattern, ignoreMatchZero ? 1 : 0);
		if (matchIndex >= 0 && matchIndex + this.requiredLength > this.data.length) {
			if (matchIndex > 0) {
				var packet = this.data.slice(0, matchIndex);
				this.push(packet);
				this.bytesSoFar += matchIndex;
				this.data = this.data.slice(matchIndex);
			}
			return;
		}
		if (matchIndex === -1) {
			var packetLen = this.data.length - this.requiredLength + 1;
			var packet = this.data.slice(0, packetLen);
			this.push(packet);
			this.bytesSoFar += packetLen;
			this.data = this.data.slice(packetLen);
			return;
		}
		if (matchIndex > 0) {
			var packet = this.data.slice(0, matchIndex);
			this.data = this.data.slice(matchIndex);
			this.push(packet);
			this.bytesSoFar += matchIndex;
		}
		if (this.matchFn ? this.matchFn(this.data, this.bytesSoFar) : true) {
			this.data = Buffer.alloc(0);
			return;
		}
		return true;
	};
	MatcherStream.prototype._transform = function(chunk, encoding, cb) {
		this.data = Buffer.concat([this.data, chunk]);
		var firstIteration = true;
		while (this.checkDataChunk(!firstIteration)) firstIteration = false;
		cb();
	};
	MatcherStream.prototype._flush = function(cb) {
		if (this.data.length > 0) {
			var firstIteration = true;
			while (this.checkDataChunk(!firstIteration)) firstIteration = false;
		}
		if (this.data.length > 0) {
			this.push(this.data);
			this.data = null;
		}
		cb();
	};
	module.exports = MatcherStream;
}));
// node_modules/unzip-stream/lib/entry.js
var require_entry = __commonJSMin(((exports, module) => {
	var stream = __require()("stream");
	function Entry() {
		if (!(this instanceof Entry)) return new Entry();
		stream.PassThrough.call(this);
		this.path = null;
		this.type = null;
		this.isDirectory = false;
	}
	(0, __require()("util").inherits)(Entry, stream.PassThrough);
	Entry.prototype.autodrain = function() {
		return this.pipe(new stream.Transform({ transform: function(d, e, cb) {
			cb();
		} }));
	};
	module.exports = Entry;
}));
// node_modules/unzip-stream/lib/unzip-stream.js
var require_unzip_stream = __commonJSMin(((exports, module) => {
	var stream = __require()("stream");
	var util = __require()("util");
	var zlib = __require()("zlib");
	var MatcherStream = require_matcher_stream();
	var Entry = require_entry();
	const states = {
		STREAM_START: 0,
		START: 1,
		LOCAL_FILE_HEADER: 2,
		LOCAL_FILE_HEADER_SUFFIX: 3,
		FILE_DATA: 4,
		FILE_DATA_END: 5,
		DATA_DESCRIPTOR: 6,
		CENTRAL_DIRECTORY_FILE_HEADER: 7,
		CENTRAL_DIRECTORY_FILE_HEADER_SUFFIX: 8,
		CDIR64_END: 9,
		CDIR64_END_DATA_SECTOR: 10,
		CDIR64_LOCATOR: 11,
		CENTRAL_DIRECTORY_END: 12,
		CENTRAL_DIRECTORY_END_COMMENT: 13,
		TRAILING_JUNK: 14,
		ERROR: 99
	};
	const FOUR_GIGS = 4294967296;
	const SIG_LOCAL_FILE_HEADER = 67324752;
	const SIG_DATA_DESCRIPTOR = 0x8074b50;
	const SIG_CDIR_RECORD = 33639248;
	const SIG_CDIR64_RECORD_END = 0x6064b50;
	const SIG_CDIR64_LOCATOR_END = 0x7064b50;
	const SIG_CDIR_RECORD_END = 0x6054b50;
	const DATA_DESCRIPTOR_SIZE = 12;
	const DATA_DESCRIPTOR64_SIZE = 20;
	const MAX_PADDING = 28;
	const DATA_DESCRIPTOR_LOOKAHEAD = 56;
	function isRecordAt(data, offset) {
		for (var end = offset + MAX_PADDING; offset < end && data.readUInt16LE(offset) !== 19280; offset++);
		switch (data.readUInt32LE(offset)) {
			case SIG_LOCAL_FILE_HEADER:
			case SIG_CDIR_RECORD:
			case SIG_CDIR64_RECORD_END:
			case SIG_CDIR64_LOCATOR_END:
			case SIG_CDIR_RECORD_END: return true;
			default: return false;
		}
	}
	function readUInt64LE(data, offset) {
		return data.readUInt32LE(offset) + data.readUInt32LE(offset + 4) * FOUR_GIGS;
	}
	function dosDateTime(date, time) {
		var month = date >> 5 & 15;
		var day = date & 31;
		if (month === 0 || day === 0) return;
		return new Date(1980 + (date >> 9), month - 1, day, time >> 11, time >> 5 & 63, (time & 31) * 2);
	}
	function UnzipStream(options) {
		if (!(this instanceof UnzipStream)) return new UnzipStream(options);
		stream.Transform.call(this);
		this.options = options || {};
		this.data = Buffer.alloc(0);
		this.state = states.STREAM_START;
		this.skippedBytes = 0;
		this.parsedEntity = null;
		this.outStreamInfo = {};
		this.inflating = 0;
		this.afterInflating = null;
	}
	util.inherits(UnzipStream, stream.Transform);
	UnzipStream.prototype.processDataChunk = function(chunk) {
		var requiredLength;
		switch (this.state) {
			case states.STREAM_START:
			case states.START:
				requiredLength = 4;
				break;
			case states.LOCAL_FILE_HEADER:
				requiredLength = 26;
				break;
			case states.LOCAL_FILE_HEADER_SUFFIX:
				requiredLength = this.parsedEntity.fileNameLength + this.parsedEntity.extraFieldLength;
				break;
			case states.DATA_DESCRIPTOR:
				requiredLength = DATA_DESCRIPTOR_LOOKAHEAD;
				break;
			case states.CENTRAL_DIRECTORY_FILE_HEADER:
				requiredLength = 42;
				break;
			case states.CENTRAL_DIRECTORY_FILE_HEADER_SUFFIX:
				requiredLength = this.parsedEntity.fileNameLength + this.parsedEntity.extraFieldLength + this.parsedEntity.fileCommentLength;
				break;
			case states.CDIR64_END:
				requiredLength = 52;
				break;
			case states.CDIR64_END_DATA_SECTOR:
				requiredLength = this.parsedEntity.centralDirectoryRecordSize - 44;
				break;
			case states.CDIR64_LOCATOR:
				requiredLength = 16;
				break;
			case states.CENTRAL_DIRECTORY_END:
				requiredLength = 18;
				break;
			case states.CENTRAL_DIRECTORY_END_COMMENT:
				requiredLength = this.parsedEntity.commentLength;
				break;
			case states.FILE_DATA: return 0;
			case states.FILE_DATA_END: return 0;
			case states.TRAILING_JUNK:
				if (this.options.debug) console.log("found", chunk.length, "bytes of TRAILING_JUNK");
				return chunk.length;
			default: return chunk.length;
		}
		if (chunk.length < requiredLength) return 0;
		switch (this.state) {
			case states.STREAM_START:
			case states.START:
				var signature = chunk.readUInt32LE(0);
				switch (signature) {
					case SIG_LOCAL_FILE_HEADER:
						this.state = states.LOCAL_FILE_HEADER;
						break;
					case SIG_CDIR_RECORD:
						this.state = states.CENTRAL_DIRECTORY_FILE_HEADER;
						break;
					case SIG_CDIR64_RECORD_END:
						this.state = states.CDIR64_END;
						break;
					case SIG_CDIR64_LOCATOR_END:
						this.state = states.CDIR64_LOCATOR;
						break;
					case SIG_CDIR_RECORD_END:
						this.state = states.CENTRAL_DIRECTORY_END;
						break;
					default:
						var isStreamStart = this.state === states.STREAM_START;
						if (!isStreamStart && (signature & 65535) !== 19280 && this.skippedBytes < 26) {
							var remaining = signature;
							var toSkip = 4;
							for (var i = 1; i < 4 && remaining !== 0; i++) {
								remaining = remaining >>> 8;
								if ((remaining & 255) === 80) {
									toSkip = i;
									break;
								}
							}
							this.skippedBytes += toSkip;
							if (this.options.debug) console.log("Skipped", this.skippedBytes, "bytes");
							return toSkip;
						}
						this.state = states.ERROR;
						var errMsg = isStreamStart ? "Not a valid zip file" : "Invalid signature in zip file";
						if (this.options.debug) {
							var sig = chunk.readUInt32LE(0);
							var asString;
							try {
								asString = chunk.slice(0, 4).toString();
							} catch (e) {}
							console.log("Unexpected signature in zip file: 0x" + sig.toString(16), "\"" + asString + "\", skipped", this.skippedBytes, "bytes");
						}
						this.emit("error", new Error(errMsg));
						return chunk.length;
				}
				this.skippedBytes = 0;
				return requiredLength;
			case states.LOCAL_FILE_HEADER:
				this.parsedEntity = this._readFile(chunk);
				this.state = states.LOCAL_FILE_HEADER_SUFFIX;
				return requiredLength;
			case states.LOCAL_FILE_HEADER_SUFFIX:
				var entry = new Entry();
				var isUtf8 = (this.parsedEntity.flags & 2048) !== 0;
				entry.path = this._decodeString(chunk.slice(0, this.parsedEntity.fileNameLength), isUtf8);
				var extraDataBuffer = chunk.slice(this.parsedEntity.fileNameLength, this.parsedEntity.fileNameLength + this.parsedEntity.extraFieldLength);
				var extra = this._readExtraFields(extraDataBuffer);
				if (extra && extra.parsed) {
					if (extra.parsed.path && !isUtf8) entry.path = extra.parsed.path;
					if (Number.isFinite(extra.parsed.uncompressedSize) && this.parsedEntity.uncompressedSize === 0xffffffff) this.parsedEntity.uncompressedSize = extra.parsed.uncompressedSize;
					if (Number.isFinite(extra.parsed.compressedSize) && this.parsedEntity.compressedSize === 0xffffffff) this.parsedEntity.compressedSize = extra.parsed.compressedSize;
				}
				this.parsedEntity.extra = extra.parsed || {};
				entry.lastModified = this.parsedEntity.extra.mtime || dosDateTime(this.parsedEntity.lastModifiedDate, this.parsedEntity.lastModifiedTime);
				if (this.options.debug) {
					const debugObj = Object.assign({}, this.parsedEntity, {
						path: entry.path,
						flags: "0x" + this.parsedEntity.flags.toString(16),
						extraFields: extra && extra.debug
					});
					console.log("decoded LOCAL_FILE_HEADER:", JSON.stringify(debugObj, null, 2));
				}
				var isPathValid = entry.path.indexOf("\0") === -1;
				var skipError = this._prepareOutStream(this.parsedEntity, entry, isPathValid);
				if (isPathValid) this.emit("entry", entry);
				this.state = states.FILE_DATA;
				if (skipError) {
					if (this.options.onSkippedEntry) this.options.onSkippedEntry(entry, skipError);
					else this.emit("error", skipError);
				}
				return requiredLength;
			case states.DATA_DESCRIPTOR:
				var info = this.outStreamInfo;
				var zip64Mode = this.parsedEntity.extra.zip64Mode;
				var uncompressedSize = info.inflated + info.stream.readableLength;
				var descriptorSize = chunk.readUInt32LE(0) === SIG_DATA_DESCRIPTOR && this._matchDataDescriptor(chunk, info.written, uncompressedSize, zip64Mode, 4) || this._matchDataDescriptor(chunk, info.written, uncompressedSize, zip64Mode, 0);
				if (!descriptorSize) {
					this.state = states.ERROR;
					this.emit("error", new Error("Invalid data descriptor in zip file"));
					return chunk.length;
				}
				this.state = states.START;
				return descriptorSize;
			case states.CENTRAL_DIRECTORY_FILE_HEADER:
				this.parsedEntity = this._readCentralDirectoryEntry(chunk);
				this.state = states.CENTRAL_DIRECTORY_FILE_HEADER_SUFFIX;
				return requiredLength;
			case states.CENTRAL_DIRECTORY_FILE_HEADER_SUFFIX:
				var isUtf8 = (this.parsedEntity.flags & 2048) !== 0;
				var path = this._decodeString(chunk.slice(0, this.parsedEntity.fileNameLength), isUtf8);
				var extraDataBuffer = chunk.slice(this.parsedEntity.fileNameLength, this.parsedEntity.fileNameLength + this.parsedEntity.extraFieldLength);
				var extra = this._readExtraFields(extraDataBuffer);
				if (extra && extra.parsed && extra.parsed.path && !isUtf8) path = extra.parsed.path;
				this.parsedEntity.extra = extra.parsed;
				var isUnix = (this.parsedEntity.versionMadeBy & 65280) >> 8 === 3;
				var unixAttrs, isSymlink;
				if (isUnix) {
					unixAttrs = this.parsedEntity.externalFileAttributes >>> 16;
					isSymlink = (unixAttrs >>> 12 & 10) === 10;
				}
				if (this.options.debug) {
					const debugObj = Object.assign({}, this.parsedEntity, {
						path,
						flags: "0x" + this.parsedEntity.flags.toString(16),
						unixAttrs: unixAttrs && "0" + unixAttrs.toString(8),
						isSymlink,
						extraFields: extra.debug
					});
					console.log("decoded CENTRAL_DIRECTORY_FILE_HEADER:", JSON.stringify(debugObj, null, 2));
				}
				this.state = states.START;
				return requiredLength;
			case states.CDIR64_END:
				this.parsedEntity = this._readEndOfCentralDirectory64(chunk);
				if (this.options.debug) console.log("decoded CDIR64_END_RECORD:", this.parsedEntity);
				this.state = states.CDIR64_END_DATA_SECTOR;
				return requiredLength;
			case states.CDIR64_END_DATA_SECTOR:
				this.state = states.START;
				return requiredLength;
			case states.CDIR64_LOCATOR:
				this.state = states.START;
				return requiredLength;
			case states.CENTRAL_DIRECTORY_END:
				this.parsedEntity = this._readEndOfCentralDirectory(chunk);
				if (this.options.debug) console.log("decoded CENTRAL_DIRECTORY_END:", this.parsedEntity);
				this.state = states.CENTRAL_DIRECTORY_END_COMMENT;
				return requiredLength;
			case states.CENTRAL_DIRECTORY_END_COMMENT:
				if (this.options.debug) console.log("decoded CENTRAL_DIRECTORY_END_COMMENT:", chunk.slice(0, requiredLength).toString());
				this.state = states.TRAILING_JUNK;
				return requiredLength;
			case states.ERROR: return chunk.length;
			default:
				console.log("didn't handle state #", this.state, "discarding");
				return chunk.length;
		}
	};
	UnzipStream.prototype._prepareOutStream = function(vars, entry, isPathValid) {
		var self = this;
		var isDirectory = vars.uncompressedSize === 0 && /[\/\\]$/.test(entry.path);
		entry.path = entry.path.replace(/(?<=^|[/\\]+)[.][.]+(?=[/\\]+|$)/g, ".");
		entry.type = isDirectory ? "Directory" : "File";
		entry.isDirectory = isDirectory;
		var fileSizeKnown = !(vars.flags & 8);
		if (fileSizeKnown) entry.size = vars.uncompressedSize;
		var versionNeeded = vars.versionsNeededToExtract & 255;
		var isVersionSupported = versionNeeded <= 45;
		var isEncrypted = vars.flags & 1 || vars.flags & 64;
		var isMethodSupported = vars.compressionMethod === 0 || vars.compressionMethod === 8;
		var isSkipped = isEncrypted || !isMethodSupported || !isVersionSupported || !isPathValid;
		var isCompressed = vars.compressionMethod > 0;
		var selfTerminated = !fileSizeKnown && isCompressed && !isSkipped;
		this.outStreamInfo = {
			stream: null,
			limit: fileSizeKnown ? vars.compressedSize : -1,
			written: 0,
			selfTerminated
		};
		if (!fileSizeKnown && !selfTerminated) {
			var pattern = Buffer.alloc(4);
			pattern.writeUInt32LE(SIG_DATA_DESCRIPTOR, 0);
			var zip64Mode = vars.extra.zip64Mode;
			var matcherStream = new MatcherStream({
				pattern,
				requiredExtraSize: 52
			}, function(matchedChunk, sizeSoFar) {
				if (self.state !== states.FILE_DATA) return;
				var uncompressedSize = isCompressed || isSkipped ? void 0 : sizeSoFar;
				var descriptorSize = self._matchDataDescriptor(matchedChunk, sizeSoFar, uncompressedSize, zip64Mode, 4);
				if (!descriptorSize) return;
				self.state = states.FILE_DATA_END;
				if (self.data.length > 0) self.data = Buffer.concat([matchedChunk.slice(descriptorSize), self.data]);
				else self.data = matchedChunk.slice(descriptorSize);
				return true;
			});
			this.outStreamInfo.stream = matcherStream;
		} else if (fileSizeKnown) this.outStreamInfo.stream = new stream.PassThrough();
		if (isSkipped) {
			var message = !isPathValid ? "File name contains a null character: " + JSON.stringify(entry.path) : isEncrypted ? "Encrypted files are not supported!" : !isMethodSupported ? "Compression method " + vars.compressionMethod + " is not supported" : "Zip version " + Math.floor(versionNeeded / 10) + "." + versionNeeded % 10 + " is not supported";
			entry.skip = true;
			entry.end();
			this.outStreamInfo.stream.pipe(new Entry().autodrain());
			return new Error(message);
		}
		if (isCompressed) {
			var inflater = zlib.createInflateRaw();
			var input = this.outStreamInfo.stream;
			var inflated = null;
			inflater.on("error", function(err) {
				inflater.unpipe(entry);
				entry.end();
				if (input) input.resume();
				self.abort();
				self.emit("error", err);
				if (inflated) inflated();
			});
			inflater.pipe(entry);
			if (selfTerminated) {
				var info = this.outStreamInfo;
				info.stream = inflater;
				info.inflated = 0;
				inflater.on("data", function(chunk) {
					info.inflated += chunk.length;
				});
			} else {
				this.outStreamInfo.stream.pipe(inflater);
				var isInflated = false;
				inflated = function() {
					if (isInflated) return;
					isInflated = true;
					self._inflaterDone();
				};
				this.inflating++;
				inflater.on("end", inflated);
				this.outStreamInfo.inflated = inflated;
			}
			this.outStreamInfo.source = inflater;
		} else {
			this.outStreamInfo.stream.pipe(entry);
			this.outStreamInfo.source = this.outStreamInfo.stream;
		}
		this.outStreamInfo.entry = entry;
		if (this._drainAllEntries) entry.autodrain();
	};
	UnzipStream.prototype.abort = function() {
		var info = this.outStreamInfo;
		if (this.state === states.FILE_DATA && info.entry) {
			info.source.unpipe(info.entry);
			info.entry.end();
			info.source.resume();
			info.stream.resume();
			if (info.inflated) info.inflated();
		}
		this.state = states.ERROR;
	};
	UnzipStream.prototype._inflaterDone = function() {
		this.inflating--;
		if (this.inflating === 0 && this.afterInflating) {
			var afterInflating = this.afterInflating;
			this.afterInflating = null;
			afterInflating();
		}
	};
	UnzipStream.prototype._readFile = function(data) {
		return {
			versionsNeededToExtract: data.readUInt16LE(0),
			flags: data.readUInt16LE(2),
			compressionMethod: data.readUInt16LE(4),
			lastModifiedTime: data.readUInt16LE(6),
			lastModifiedDate: data.readUInt16LE(8),
			crc32: data.readUInt32LE(10),
			compressedSize: data.readUInt32LE(14),
			uncompressedSize: data.readUInt32LE(18),
			fileNameLength: data.readUInt16LE(22),
			extraFieldLength: data.readUInt16LE(24)
		};
	};
	UnzipStream.prototype._readExtraFields = function(data) {
		var extra = {};
		var result = { parsed: extra };
		if (this.options.debug) result.debug = [];
		var index = 0;
		while (index + 4 <= data.length) {
			var vars = {
				extraId: data.readUInt16LE(index),
				extraSize: data.readUInt16LE(index + 2)
			};
			index += 4;
			var field = data.slice(index, index + vars.extraSize);
			var fieldType = void 0;
			switch (vars.extraId) {
				case 1:
					fieldType = "Zip64 extended information extra field";
					if (field.length >= 8) extra.uncompressedSize = readUInt64LE(field, 0);
					if (field.length >= 16) extra.compressedSize = readUInt64LE(field, 8);
					extra.zip64Mode = true;
					break;
				case 10:
					fieldType = "NTFS extra field";
					break;
				case 21589:
					fieldType = "extended timestamp";
					if (field.length >= 1) {
						var timestampFields = field[0];
						var offset = 1;
						if (field.length >= offset + 4 && timestampFields & 1) {
							extra.mtime = new Date(field.readUInt32LE(offset) * 1e3);
							offset += 4;
						}
						if (field.length >= offset + 4 && timestampFields & 2) {
							extra.atime = new Date(field.readUInt32LE(offset) * 1e3);
							offset += 4;
						}
						if (field.length >= offset + 4 && timestampFields & 4) extra.ctime = new Date(field.readUInt32LE(offset) * 1e3);
					}
					break;
				case 28789:
					fieldType = "Info-ZIP Unicode Path Extra Field";
					if (field.length >= 5 && field[0] === 1) extra.path = field.slice(5).toString();
					break;
				case 13:
				case 22613:
					fieldType = vars.extraId === 13 ? "PKWARE Unix" : "Info-ZIP UNIX (type 1)";
					if (field.length >= 8) {
						extra.atime = new Date(field.readUInt32LE(0) * 1e3);
						extra.mtime = new Date(field.readUInt32LE(4) * 1e3);
						if (field.length >= 12) {
							extra.uid = field.readUInt16LE(8);
							extra.gid = field.readUInt16LE(10);
						}
					}
					break;
				case 30805:
					fieldType = "Info-ZIP UNIX (type 2)";
					if (field.length >= 4) {
						extra.uid = field.readUInt16LE(0);
						extra.gid = field.readUInt16LE(2);
					}
					break;
				case 30837:
					fieldType = "Info-ZIP New Unix";
					if (field.length >= 2 && field[0] === 1) {
						var uidSize = field[1];
						var gidOffset = 2 + uidSize;
						if (uidSize >= 1 && uidSize <= 6 && gidOffset <= field.length) extra.uid = field.readUIntLE(2, uidSize);
						var gidSize = field[gidOffset];
						if (gidSize >= 1 && gidSize <= 6 && gidOffset + 1 + gidSize <= field.length) extra.gid = field.readUIntLE(gidOffset + 1, gidSize);
					}
					break;
				case 30062:
					fieldType = "ASi Unix";
					if (field.length >= 14) {
						extra.mode = field.readUInt16LE(4);
						extra.uid = field.readUInt16LE(10);
						extra.gid = field.readUInt16LE(12);
						if (field.length > 14) extra.symlink = this._decodeString(field.slice(14));
					}
			}
			if (this.options.debug) result.debug.push({
				extraId: "0x" + vars.extraId.toString(16),
				description: fieldType,
				data: field.inspect()
			});
			index += vars.extraSize;
		}
		return result;
	};
	UnzipStream.prototype._matchDataDescriptor = function(data, compressedSize, uncompressedSize, zip64Mode, signatureSize) {
		var sizeOffset = signatureSize + 4;
		var size64 = signatureSize + DATA_DESCRIPTOR64_SIZE;
		var size32 = signatureSize + DATA_DESCRIPTOR_SIZE;
		var fits64 = readUInt64LE(data, sizeOffset) === compressedSize && isRecordAt(data, size64);
		var fits32 = !zip64Mode && data.readUInt32LE(sizeOffset) === compressedSize % FOUR_GIGS && isRecordAt(data, size32);
		if (uncompressedSize !== void 0) {
			fits64 = fits64 && readUInt64LE(data, sizeOffset + 8) === uncompressedSize;
			fits32 = fits32 && data.readUInt32LE(sizeOffset + 4) === uncompressedSize % FOUR_GIGS;
		}
		return fits64 ? size64 : fits32 ? size32 : 0;
	};
	UnzipStream.prototype._readCentralDirectoryEntry = function(data) {
		return {
			versionMadeBy: data.readUInt16LE(0),
			versionsNeededToExtract: data.readUInt16LE(2),
			flags: data.readUInt16LE(4),
			compressionMethod: data.readUInt16LE(6),
			lastModifiedTime: data.readUInt16LE(8),
			lastModifiedDate: data.readUInt16LE(10),
			crc32: data.readUInt32LE(12),
			compressedSize: data.readUInt32LE(16),
			uncompressedSize: data.readUInt32LE(20),
			fileNameLength: data.readUInt16LE(24),
			extraFieldLength: data.readUInt16LE(26),
			fileCommentLength: data.readUInt16LE(28),
			diskNumber: data.readUInt16LE(30),
			internalFileAttributes: data.readUInt16LE(32),
			externalFileAttributes: data.readUInt32LE(34),
			offsetToLocalFileHeader: data.readUInt32LE(38)
		};
	};
	UnzipStream.prototype._readEndOfCentralDirectory64 = function(data) {
		return {
			centralDirectoryRecordSize: readUInt64LE(data, 0),
			versionMadeBy: data.readUInt16LE(8),
			versionsNeededToExtract: data.readUInt16LE(10),
			diskNumber: data.readUInt32LE(12),
			diskNumberWithCentralDirectoryStart: data.readUInt32LE(16),
			centralDirectoryEntries: readUInt64LE(data, 20),
			totalCentralDirectoryEntries: readUInt64LE(data, 28),
			sizeOfCentralDirectory: readUInt64LE(data, 36),
			offsetToStartOfCentralDirectory: readUInt64LE(data, 44)
		};
	};
	UnzipStream.prototype._readEndOfCentralDirectory = function(data) {
		return {
			diskNumber: data.readUInt16LE(0),
			diskStart: data.readUInt16LE(2),
			centralDirectoryEntries: data.readUInt16LE(4),
			totalCentralDirectoryEntries: data.readUInt16LE(6),
			sizeOfCentralDirectory: data.readUInt32LE(8),
			offsetToStartOfCentralDirectory: data.readUInt32LE(12),
			commentLength: data.readUInt16LE(16)
		};
	};
	const cp437 = "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼ !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
	UnzipStream.prototype._decodeString = function(buffer, isUtf8) {
		if (isUtf8) return buffer.toString("utf8");
		if (this.options.decodeString) return this.options.decodeString(buffer);
		let result = "";
		for (var i = 0; i < buffer.length; i++) result += cp437[buffer[i]];
		return result;
	};
	UnzipStream.prototype._parseOrOutput = function(encoding, cb) {
		var consume;
		while ((consume = this.processDataChunk(this.data)) > 0) {
			this.data = this.data.slice(consume);
			if (this.data.length === 0) break;
		}
		if (this.state === states.FILE_DATA) {
			if (this.outStreamInfo.limit >= 0) {
				var remaining = this.outStreamInfo.limit - this.outStreamInfo.written;
				var packet;
				if (remaining < this.data.length) {
					packet = this.data.slice(0, remaining);
					this.data = this.data.slice(remaining);
				} else {
					packet = this.data;
					this.data = Buffer.alloc(0);
				}
				this.outStreamInfo.written += packet.length;
				if (this.outStreamInfo.limit === this.outStreamInfo.written) {
					this.state = states.START;
					this.outStreamInfo.stream.end(packet, encoding, cb);
				} else this.outStreamInfo.stream.write(packet, encoding, cb);
			} else if (this.outStreamInfo.selfTerminated) {
				var packet = this.data;
				this.data = Buffer.alloc(0);
				this.outStreamInfo.written += packet.length;
				var inflater = this.outStreamInfo.stream;
				var onWritten = () => {
					inflater.removeListener("error", onWritten);
					var unconsumed = this.outStreamInfo.written - inflater.bytesWritten;
					if (this.state !== states.FILE_DATA || unconsumed === 0) return cb();
					this.outStreamInfo.written = inflater.bytesWritten;
					this.data = packet.slice(packet.length - unconsumed);
					this.state = states.DATA_DESCRIPTOR;
					inflater.end(cb);
				};
				inflater.once("error", onWritten);
				inflater.write(packet, encoding, onWritten);
			} else {
				var packet = this.data;
				this.data = Buffer.alloc(0);
				this.outStreamInfo.written += packet.length;
				var outputStream = this.outStreamInfo.stream;
				outputStream.write(packet, encoding, () => {
					if (this.state === states.FILE_DATA_END) {
						this.state = states.START;
						return outputStream.end(cb);
					}
					cb();
				});
			}
			return;
		}
		cb();
	};
	UnzipStream.prototype.drainAll = function() {
		this._drainAllEntries = true;
	};
	UnzipStream.prototype._transform = function(chunk, encoding, cb) {
		var self = this;
		if (self.data.length > 0) self.data = Buffer.concat([self.data, chunk]);
		else self.data = chunk;
		var startDataLength = self.data.length;
		var done = function() {
			if (self.data.length > 0 && self.data.length < startDataLength) {
				startDataLength = self.data.length;
				self._parseOrOutput(encoding, done);
				return;
			}
			cb();
		};
		self._parseOrOutput(encoding, done);
	};
	UnzipStream.prototype._flush = function(cb) {
		var self = this;
		var finish = function(err) {
			var end = function() {
				if (err) return cb(err);
				setImmediate(function() {
					self.emit("flushed");
					cb();
				});
			};
			if (self.inflating > 0) self.afterInflating = end;
			else end();
		};
		if (self.data.length > 0) {
			var pending = self.data.length;
			self._parseOrOutput("buffer", function() {
				if (self.data.length >= pending) return finish(new Error("Stream finished in an invalid state, uncompression failed"));
				if (self.data.length > 0) return setImmediate(function() {
					self._flush(cb);
				});
				finish();
			});
			return;
		}
		if (self.state === states.FILE_DATA) {
			self.abort();
			return finish(new Error("Stream finished in an invalid state, uncompression failed"));
		}
		finish();
	};
	module.exports = UnzipStream;
}));
// node_modules/unzip-stream/lib/parser-stream.js
var require_parser_stream = __commonJSMin(((exports, module) => {
	var Transform = __require()("stream").Transform;
	var util = __require()("util");
	var UnzipStream = require_unzip_stream();
	function ParserStream(opts) {
		if (!(this instanceof ParserStream)) return new ParserStream(opts);
		Transform.call(this, {
			readableObjectMode: true,
			emitClose: false
		});
		this.opts = opts || {};
		this.unzipStream = new UnzipStream(this.opts);
		this.hadError = false;
		this.closeEmitted = false;
		var self = this;
		this.unzipStream.on("entry", function(entry) {
			self.push(entry);
		});
		this.unzipStream.on("error", function(error) {
			self.hadError = true;
			self.emit("error", error);
		});
		this.on("unpipe", function() {
			if (self.hadError) {
				self.unzipStream.abort();
				self._closeOnce();
			}
		});
	}
	util.inherits(ParserStream, Transform);
	ParserStream.prototype._transform = function(chunk, encoding, cb) {
		this.unzipStream.write(chunk, encoding, cb);
	};
	ParserStream.prototype._flush = function(cb) {
		var self = this;
		var flushed = false;
		var done = function() {
			if (flushed) return;
			flushed = true;
			self._closeOnce();
			cb();
		};
		this.unzipStream.once("error", done);
		this.unzipStream.once("flushed", done);
		this.unzipStream.end();
	};
	ParserStream.prototype._closeOnce = function() {
		if (this.closeEmitted) return;
		this.closeEmitted = true;
		var self = this;
		process.nextTick(function() {
			self.emit("close");
		});
	};
	ParserStream.prototype.on = function(eventName, fn) {
		if (eventName === "entry") return Transform.prototype.on.call(this, "data", fn);
		return Transform.prototype.on.call(this, eventName, fn);
	};
	ParserStream.prototype.drainAll = function() {
		this.unzipStream.drainAll();
		return this.pipe(new Transform({
			objectMode: true,
			transform: function(d, e, cb) {
				cb();
			}
		}));
	};
	module.exports = ParserStream;
}));
// node_modules/unzip-stream/lib/extract.js
var require_extract = __commonJSMin(((exports, module) => {
	var fs = __require()("fs");
	var path = __require()("path");
	var util = __require()("util");
	var Transform = __require()("stream").Transform;
	var UnzipStream = require_unzip_stream();
	const MAX_OPEN_FILES = 16;
	function Extract(opts) {
		if (!(this instanceof Extract)) return new Extract(opts);
		Transform.call(this, { emitClose: false });
		this.opts = opts || {};
		this.unzipStream = new UnzipStream(this.opts);
		this.unfinishedEntries = 0;
		this.activeEntries = 0;
		this.queuedEntries = [];
		this.resumeInput = null;
		this.hadError = false;
		this.inputDone = false;
		this.afterInput = null;
		this.closeEmitted = false;
		this.createdDirectories = {};
		var self = this;
		this.unzipStream.on("entry", this._processEntry.bind(this));
		this.unzipStream.on("error", function(error) {
			self._emitError(error);
		});
		this.on("unpipe", function() {
			if (self.hadError) {
				self.unzipStream.abort();
				self._inputEnded();
			}
		});
	}
	util.inherits(Extract, Transform);
	Extract.prototype._transform = function(chunk, encoding, cb) {
		var self = this;
		this.unzipStream.write(chunk, encoding, function(err) {
			if (err || self.queuedEntries.length === 0) return cb(err);
			self.resumeInput = cb;
		});
	};
	Extract.prototype._flush = function(cb) {
		var self = this;
		var flushed = false;
		var done = function() {
			if (flushed) return;
			flushed = true;
			self._inputEnded(cb);
		};
		this.unzipStream.once("error", done);
		this.unzipStream.once("flushed", done);
		this.unzipStream.end();
	};
	Extract.prototype._inputEnded = function(afterInput) {
		this.inputDone = true;
		if (afterInput) this.afterInput = afterInput;
		this._closeWhenDone();
	};
	Extract.prototype._closeWhenDone = function() {
		if (!this.inputDone || this.unfinishedEntries > 0) return;
		if (!this.closeEmitted) {
			var self = this;
			this.closeEmitted = true;
			process.nextTick(function() {
				self.emit("close");
			});
		}
		if (this.afterInput) {
			var afterInput = this.afterInput;
			this.afterInput = null;
			afterInput();
		}
	};
	Extract.prototype._emitError = function(error) {
		this.hadError = true;
		this.emit("error", error);
	};
	Extract.prototype._processEntry = function(entry) {
		if (entry.skip) return;
		this.unfinishedEntries++;
		if (this.activeEntries < MAX_OPEN_FILES) this._extractEntry(entry);
		else this.queuedEntries.push(entry);
	};
	Extract.prototype._extractEntry = function(entry) {
		var self = this;
		var destPath = path.join(this.opts.path, entry.path);
		var directory = entry.isDirectory ? destPath : path.dirname(destPath);
		this.activeEntries++;
		var writeFileFn = function() {
			var pipedStream = fs.createWriteStream(destPath);
			var finished = false;
			var finish = function() {
				if (finished) return;
				finished = true;
				self._entryFinished();
			};
			pipedStream.on("close", finish);
			pipedStream.on("error", function(error) {
				self._emitError(error);
				entry.resume();
				finish();
			});
			entry.pipe(pipedStream);
		};
		if (this.createdDirectories[directory] || directory === ".") return writeFileFn();
		fs.mkdir(directory, { recursive: true }, function(err) {
			if (err) {
				self._emitError(err);
				entry.autodrain();
				return self._entryFinished();
			}
			self.createdDirectories[directory] = true;
			if (entry.isDirectory) return self._entryFinished();
			writeFileFn();
		});
	};
	Extract.prototype._entryFinished = function() {
		this.activeEntries--;
		this.unfinishedEntries--;
		if (this.queuedEntries.length > 0) this._extractEntry(this.queuedEntries.shift());
		if (this.queuedEntries.length === 0 && this.resumeInput) {
			var resumeInput = this.resumeInput;
			this.resumeInput = null;
			resumeInput();
		}
		this._closeWhenDone();
	};
	module.exports = Extract;
}));
// node_modules/unzip-stream/unzip.js
var require_unzip = __commonJSMin(((exports) => {
	exports.Parse = require_parser_stream();
	exports.Extract = require_extract();
}));
export default require_unzip();
export {};
